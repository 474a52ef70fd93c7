// The tables to explore, and positions that open as boards.
import { playOut } from "./support/hands.js";
import { button, expect, hurry, open, status, test, visit } from "./support/reader.js";

test("the nim-sum table is right in every square and follows the arrow keys", async ({ page }) => {
  const table = await open(page, "nim-sum.html", "nim-sum-table");
  const sums = Array.from({ length: 256 }, (_, square) => String((square >> 4) ^ (square & 15)));
  expect(await button(table, "pick").allInnerTexts()).toEqual(sums);
  await button(table, "pick").nth(17).click();
  for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(status(table)).toContainText("2 ⊕ 3 = 1");
});

test("the two-heap grid fills in backwards, with the lost squares on its diagonal", async ({ page }) => {
  const grid = await open(page, "small-games.html", "two-heap-grid");
  await expect(grid.getByRole("button", { name: /: lost$/ })).toHaveCount(1);
  await button(grid, "jump").last().click();
  await expect(grid.getByRole("button", { name: /: lost$/ })).toHaveCount(7);
  await expect(grid.getByRole("button", { name: /\((\d), \1\): lost$/ })).toHaveCount(7);
  await grid.getByLabel("(2, 5): won").click();
  await expect(status(grid)).toContainText("reaches (2, 2)");
});

test("the two endings differ only where no heap is large", async ({ page }) => {
  const tables = await open(page, "misere.html", "normal-beside-misere");
  await expect(tables.getByLabel("unlike the other ending")).toHaveCount(8);
  await tables.getByLabel("(1, 3): won, by a different move").first().click();
  await expect(status(tables)).toContainText(/leaving \(1, 1\).*leaving \(1, 0\)/);
  await tables.getByLabel("third heap").selectOption("2");
  await expect(tables.getByLabel("unlike the other ending")).toHaveCount(0);
});

test("misère play changes three safe positions, and an entry opens as a game", async ({ page }) => {
  await hurry(page);
  const table = await open(page, "at-the-table.html", "safe-positions");
  await expect(table.locator(".live button:not(.enlarge)")).toHaveCount(24);
  await table.getByLabel("Ending").selectOption("misere");
  await expect(table.locator(".live s")).toHaveText(["1, 1 m", "1, 1, 1, 1 m"]);
  await table.getByRole("button", { name: /^1, 1, 1 m/ }).click();
  const board = page.locator("#safe-positions + [data-widget=game]");
  await expect(board).toHaveAttribute("data-rule", "misere");
  await button(board, "swap").click();
  await playOut(board);
  await expect(status(board)).toContainText("You win!");
});

test("a position in the prose opens under its paragraph and gives the focus back", async ({ page }) => {
  await visit(page, "index.html");
  const position = page.getByRole("button", { name: "2, 3: play" });
  await position.press("Enter");
  const board = page.locator("p:has([aria-expanded=true]) + [data-ready]");
  await expect(board).toHaveAttribute("data-position", "2,3");
  await expect(board.locator(":focus")).toHaveAttribute("data-take", "1");
  await page.keyboard.press("Escape");
  await expect(page.locator(".opened")).toHaveCount(0);
  await expect(position).toBeFocused();
});
