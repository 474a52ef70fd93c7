// In the room: a match between two people, full screen, and a clicker.
import { playOut } from "./support/hands.js";
import { isLost } from "./support/nim.js";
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
  visit,
} from "./support/reader.js";

test.use({ reducedMotion: "reduce" });

const enlarge = (widget) => widget.getByRole("button", { name: "Full screen" }).click();

test("two people come from play, give their names, and finish a match across a reload", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  const board = await open(page, "play.html#heaps=1,2,4&rule=misere", "board");
  await board.getByRole("link", { name: "as a match" }).click();
  const match = page.locator("html[data-live] #two-players");
  await match.getByLabel("Player 1’s name").fill("<i>Zoë</i> & co");
  await match.getByLabel("Player 2’s name").fill("Bartholomewbartholomewbarthol");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(match).toHaveAttribute("data-rule", "misere");
  await expect(status(match)).toHaveText("<i>Zoë</i> & co to move.");
  await expect(match.locator(".live :is([data-action=hint], [type=checkbox], .bits)")).toHaveCount(0);
  await playOut(match);
  await button(match, "next").click();
  await counter(match, 2, 1).click();
  await expect(page).toHaveURL(/past=/);
  await expect
    .poll(async () =>
      (await open(await page.context().newPage(), page.url(), "two-players")).getAttribute("data-position"),
    )
    .toBe("1,2,3");

  await page.reload();
  await expect(match).toHaveAttribute("data-position", "1,2,3");
  await expect(match.locator(".score b")).toHaveText(["1", "0"]);
  await expect(match.locator(".score [aria-current]")).toContainText("Zoë");
  await playOut(match);
  await button(match, "next").click();
  await playOut(match);
  await expect(match).toContainText("<i>Zoë</i> & co wins the match, 2–1!");
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("no chapter loads the match's code", async ({ page }) => {
  const pieces = [];
  page.on("request", (request) => pieces.push(request.url()));
  const hasMatch = () => pieces.splice(0).some((address) => address.includes("two_players"));
  await visit(page, "rules.html");
  expect(hasMatch()).toBe(false);
  await visit(page, "match.html");
  expect(hasMatch()).toBe(true);
});

test("full screen gives the board the screen, and all of it fits", async ({ page }) => {
  for (const [address, id, least] of [
    ["play.html#heaps=3,4,5", "board", 90],
    ["play.html#game=wythoff", "board", 45],
    ["match.html#heaps=1,3,5,7&player1=A&player2=B", "two-players", 55],
  ]) {
    await page.goto("about:blank");
    const widget = await open(page, address, id);
    const piece = widget.locator(".live :is(.counter, .square)").first();
    const usual = (await piece.boundingBox()).width;
    await enlarge(widget);
    await expect(widget.getByLabel("Ending")).toBeHidden();
    await expect.poll(async () => (await piece.boundingBox()).width, address).toBeGreaterThan(least);
    await expect(button(widget, "undo")).toBeInViewport({ ratio: 1 });
    await page.keyboard.press("Escape");
    await expect.poll(async () => (await piece.boundingBox()).width).toBe(usual);
  }
});

for (const [chapter, kind] of [
  ["rules", "replay"],
  ["nim-sum", "xor"],
  ["small-games", "grid"],
  ["sprague-grundy", "graph"],
]) {
  test(`a clicker steps through a ${kind} in full screen, and only there`, async ({ page }) => {
    await visit(page, `${chapter}.html`);
    const widget = page.locator(`[data-widget=${kind}]`).first();
    const step = widget.locator(".track [aria-current]");
    await button(widget, "next").press("PageDown");
    await expect(step).toHaveAttribute("data-value", "0");
    await enlarge(widget);
    // A presenter may have used the mouse first.
    await button(widget, "jump").first().click();
    for (const [key, reached] of [
      ["PageUp", 0],
      ["PageDown", 1],
      ["ArrowRight", 2],
      ["ArrowDown", 3],
      ["PageUp", 2],
      ["ArrowLeft", 1],
      ["ArrowUp", 0],
    ]) {
      await page.keyboard.press(key);
      await expect(step).toHaveAttribute("data-value", String(reached));
    }
    if (kind !== "xor") return;
    await widget.getByRole("textbox").press("ArrowRight");
    await expect(step).toHaveAttribute("data-value", "0");
  });
}

test("a clicker goes through the whole of Bouton's proof", async ({ page }) => {
  await visit(page, "bouton.html");
  const proof = page.locator("[data-widget=proof]").first();
  await enlarge(proof);
  // A clicker cannot scroll.
  await expect(button(proof, "next")).toBeInViewport({ ratio: 1 });
  for (let presses = 0; (await proof.getAttribute("data-turn")) !== "over"; presses++) {
    expect(presses).toBeLessThan(60);
    await page.keyboard.press("PageDown");
  }
});

test("the ladder opens on the first opponent not beaten, has an ending, and shows in progress", async ({
  page,
}) => {
  await hurry(page);
  const ladder = await open(page, "challenge.html", "ladder");
  for (let rung = 1; rung <= 6; rung++) {
    await expect(ladder.locator(".rungs [aria-pressed=true]")).toHaveText(`Rung ${rung}`);
    const isWon = !isLost(await heapsOf(ladder), await ladder.getAttribute("data-rule"));
    await button(ladder, "begin")
      .nth(isWon ? 0 : 1)
      .click();
    await playOut(ladder);
    if (rung === 2) await page.reload();
    else if (rung < 6) await button(ladder, "harder").click();
  }
  await expect(ladder).toContainText("You have beaten all 6 opponents.");

  await page.setViewportSize({ width: 360, height: 700 });
  const progress = await open(page, "progress.html", "my-progress");
  await expect(progress).toContainText("You have beaten 6 opponents");
  await expect(progress.locator(".skills td").nth(1)).toHaveCSS("border-left-style", "solid");
});
