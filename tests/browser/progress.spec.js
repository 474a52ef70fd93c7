// Progress: what it survives, and what happens when storage fails.
import { buildBook, host } from "./support/host.js";
import { err, exercisesOf, solve } from "./support/pupil.js";
import { button, expect, heapsOf, open, test, type, visit } from "./support/reader.js";
import { fillStorage } from "./support/school.js";

const [first, second] = exercisesOf("winning-move");
const total = (page) => page.locator("#my-progress .live .total");
const sum = (id, numbers) =>
  `\`\`\`exercise\nid = "${id}"\nkind = "sum"\nskill = "nim-sum"\nnumbers = [${numbers}]\n\`\`\`\n\n`;

test("answers survive a reload, and two tabs keep each other's work", async ({ page, context }) => {
  const other = await context.newPage();
  await visit(page, "winning-move.html");
  await visit(other, "winning-move.html");
  await solve(page, first);
  await err(other.locator(`#${second.id}`));
  for (const reloaded of [false, true]) {
    if (reloaded) await page.reload();
    await expect(page.locator(`#${first.id}`)).toHaveAttribute("data-status", "right");
    await expect(page.locator(`#${second.id}`)).toHaveAttribute("data-status", "wrong");
  }
  await expect(other.locator("#site-contents [aria-current] .ring")).toHaveAccessibleName(
    /^1 of \d+ exercises done/,
  );
});

test("the first page continues from the section last read", async ({ page }) => {
  await visit(page, "bouton.html");
  await page.locator("#step-4-the-game-ends").evaluate(async (heading) => {
    heading.scrollIntoView();
    await new Promise((scrolled) => addEventListener("scroll", scrolled));
  });
  await visit(page, "index.html");
  await page.getByRole("link", { name: /Continue.*Step 4/ }).click();
  await expect(page).toHaveURL(/bouton\.html#step-4-the-game-ends/);
});

test("progress is saved to a file, reset and restored, and a bad file changes nothing", async ({ page }) => {
  await visit(page, "winning-move.html");
  await solve(page, first);
  const report = await open(page, "progress.html", "my-progress");
  const [file] = await Promise.all([page.waitForEvent("download"), button(report, "save").click()]);
  await button(report, "reset").click();
  await button(report, "really-reset").click();
  await report
    .getByLabel("Restore from a file")
    .setInputFiles({ name: "cat.png", mimeType: "image/png", buffer: Buffer.from([137, 80]) });
  await expect(report.getByRole("alert")).toContainText("not a Nimbook progress file");
  await expect(total(page)).toContainText("0 of");
  await report.getByLabel("Restore from a file").setInputFiles(await file.path());
  await expect(total(page)).toContainText("1 of");
});

test("practice starts with the weakest skill, and never runs out", async ({ page }) => {
  await type(await open(page, "nim-sum.html", "sum-read-small"), "25");
  await err(await open(page, "winning-move.html", first.id));
  const drill = await open(page, "practice.html", "practice-problem");
  await expect(drill.locator(".live .head")).toContainText("Finding the move");
  const seen = new Set();
  for (let problem = 0; problem < 8; problem++) {
    seen.add(String(await heapsOf(drill)));
    await button(drill, "shuffle").click();
  }
  expect(seen.size).toBeGreaterThan(4);
  await drill.getByLabel("Skill").selectOption("Binary");
  // The skill has questions in both directions, and chance picks one.
  await expect(drill.locator(".live .ask")).toHaveText(
    /^(Write \d+ in binary\.|Which number has the binary digits [01]+\?)$/,
  );
});

test("progress outlives an edited release, and two books on one host stay apart", async ({ page }) => {
  const progress = '```progress\nid = "my-progress"\n```';
  const before = buildBook({ one: sum("a", [1, 2]) + sum("b", [3, 5]), progress });
  const edited = buildBook({ two: sum("c", [1, 1]) + sum("b", [6, 5]), uno: sum("a", [1, 2]), progress });
  const site = await host({ "/x/": before, "/y/": before });
  await type(await open(page, `${site.url}x/one.html`, "a"), "3");
  await type(page.locator("#b"), "6");
  await visit(page, `${site.url}y/progress.html`);
  await expect(total(page)).toContainText("0 of 2");
  site.folders["/x/"] = edited;
  await expect(await open(page, `${site.url}x/uno.html`, "a")).toHaveAttribute("data-status", "right");
  await visit(page, `${site.url}x/progress.html`);
  await expect(total(page)).toContainText("2 of 3");
  site.stop();
});

test("work on fresh numbers outlives a change of the exercise's game", async ({ page }) => {
  const exercise = (game) =>
    `\`\`\`exercise\nid = "a"\nkind = "move"\nskill = "values"\ngame = "${game}"\nheaps = [3, 7]\nfresh = true\n\`\`\``;
  const site = await host({ "/": buildBook({ one: exercise("kayles") }) });
  const before = await open(page, `${site.url}one.html`, "a");
  await button(before, "shuffle").click();
  await button(before, "hint").click();
  const drawn = await before.locator(".live").innerText();
  site.folders["/"] = buildBook({ two: exercise("wythoff") });

  await page.route(/kayles/, (route) => route.abort());
  await visit(page, `${site.url}two.html`);
  await expect(page.locator("#site-notices")).toContainText("needs a file that could not load");
  await expect(page.locator("#site-trouble")).toBeHidden();
  await page.unroute(/kayles/);
  await expect((await open(page, `${site.url}two.html`, "a")).locator(".live")).toHaveText(drawn, {
    useInnerText: true,
  });
  site.stop();
});

for (const [trouble, spoil] of Object.entries({
  "lets the book store nothing": () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("", "SecurityError");
      },
    }),
  "storage is full": fillStorage,
})) {
  test(`“${trouble}” is a warning on a working exercise`, async ({ page }) => {
    await page.addInitScript(spoil);
    await visit(page, "winning-move.html");
    await solve(page, first);
    await expect(page.locator(`#${first.id} .unkept`)).toContainText(trouble);
  });
}

test("damaged data is set aside, and the rest is kept", async ({ page }) => {
  await visit(page, "winning-move.html");
  await solve(page, second);
  await page.evaluate((id) => localStorage.setItem(`nimbook:/:exercise/${id}`, "{half a thi"), first.id);
  await visit(page, "winning-move.html");
  await expect(page.locator("#site-notices")).toContainText("set aside");
  await solve(page, first);
  await visit(page, "progress.html");
  await expect(total(page)).toContainText("2 of");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("{half a thi");
});
