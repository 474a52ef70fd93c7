// A book with its author's own games and questions, from the reader's first try to the teacher's marks.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { copyOf } from "./support/books.js";
import { host, nimbook, scratch } from "./support/host.js";
import {
  button,
  counter,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  heapsOf,
  hurry,
  open,
  status,
  test,
  type,
  visit,
} from "./support/reader.js";

let site;
test.beforeAll(async () => {
  const folder = copyOf("own");
  nimbook("build", folder);
  site = await host({ "/": join(folder, "book") });
});
test.afterAll(() => site.stop());
test.beforeEach(({ page }) => hurry(page));

const check = (widget) => button(widget, "check").click();
const goTo = (widget, name) => widget.getByRole("button", { name: `moving the coin to ${name}` });

test("a table game is won by keyboard, and a heap game offers only its own moves", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  const house = await open(page, `${site.url}games.html`, "play-house");
  await goTo(house, "Landing").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(status(house)).toContainText(
    /The computer played by moving the coin to \w+, leaving only the move to Garden/,
  );
  await expect(goTo(house, "Garden")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(status(house)).toContainText("You win");

  const halves = page.locator("#play-halves");
  await expect(halves.locator("button.counter:enabled")).toHaveCount(2);
  await counter(halves, 0, 5).click();
  await expect(halves).toHaveAttribute("data-position", "4");
  await page.getByRole("button", { name: /^Back room: play/ }).click();
  await expect(goTo(page.locator(".opened"), "Cellar")).toBeVisible();
  await expectNoSidewaysScroll(page);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await expectAccessible(page);
  }
});

test("questions give their author's hints and replies, and keep what was typed", async ({ page }) => {
  const number = await open(page, `${site.url}questions.html`, "how-many");
  await type(number, "lots");
  await expect(number.getByRole("alert")).toContainText("Type one number");
  await type(number, "343");
  await expect(status(number)).toContainText("A heap may be empty too.");
  for (const hint of ["How many sizes", "Multiply the three"]) {
    await button(number, "hint").click({ delay: 1 });
    await expect(number.getByText(hint)).toBeVisible();
  }
  await type(page.locator("#what-share"), "0.13");
  await expect(status(page.locator("#what-share"))).toContainText("must be exact");

  const choices = page.locator("#which-lost");
  await choices.getByLabel("Two equal").check();
  await check(choices);
  await expect(status(choices)).toContainText("something is missing. Think of pairs.");
  await choices.getByLabel("Three equal").check();
  await check(choices);
  await expect(status(choices)).toContainText("It is not B. Take one whole heap.");

  const written = page.locator("#why-mirror");
  await written.getByRole("textbox").pressSequentially("It <b>stays</b> equal.");
  await written.getByRole("button", { name: "Show a model answer" }).click();
  await page.reload();
  await expect(written.getByRole("textbox")).toHaveValue("It <b>stays</b> equal.");
  await expect(status(written)).toContainText("so you always have one");
  await expect(choices.getByLabel("Three equal")).toBeChecked();
  await expectAccessible(page);
});

test("they can all be assigned, answered and marked", async ({ page }) => {
  const form = await open(page, `${site.url}assign.html`, "the-assign");
  for (const chapter of ["games", "questions"])
    await form.locator(`[name="chapter:${chapter}.html"]`).check();
  await form.locator('[name="written:why-mirror"]').evaluate((box) => box.click());
  const link = await form.getByLabel("The link for your class").inputValue();
  const desk = await open(page, link, "the-homework");
  await desk.getByLabel("Your full name").fill("Ada Example");
  await desk.getByRole("button", { name: "Begin" }).click();
  await expect(desk.getByText("Why does copying win")).toBeVisible();

  const halves = await open(page, `${site.url}games.html`, "halves-move");
  await expect(halves).toContainText("homework");
  const [heap] = await heapsOf(halves);
  // The lost heaps are 0, 2, and the odd ones from 5 on.
  await counter(halves, 0, heap === 4 ? 2 : 1).click();
  await check(halves);
  await goTo(page.locator("#house-move"), "Stairs").click();
  await check(page.locator("#house-move"));

  await visit(page, `${site.url}questions.html`);
  await type(page.locator("#how-many"), "343");
  await type(page.locator("#how-many"), "512");
  await type(page.locator("#what-share"), "0,125");
  for (const option of ["Two equal", "Four equal"]) await page.getByLabel(option).check();
  await check(page.locator("#which-lost"));
  const written = page.locator("#why-mirror");
  await expect(written).toContainText("Your teacher will mark this");
  await written.getByRole("textbox").fill("They stay equal.");

  await visit(page, `${site.url}homework.html`);
  await expect(page.locator("textarea.prose")).toHaveValue("They stay equal.");
  const code = await page.locator("textarea[readonly]").inputValue();
  const file = join(scratch(), "code.txt");
  writeFileSync(file, code);
  expect(nimbook("mark", "--assignment", link, file)).toMatch(/Ada Example,.*,4,4,,3,4,4,/);

  const marks = await open(page, link.replace("homework.html", "mark.html"), "the-mark");
  await marks.getByLabel("Choose hand-ins").setInputFiles(file);
  await marks.getByRole("button", { name: /Mark the answers/ }).click();
  await expect(marks.getByText("They stay equal.")).toBeVisible();
});
