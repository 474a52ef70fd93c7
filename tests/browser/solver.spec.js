// A visitor with one position.
import { expect, expectAccessible, expectNoSidewaysScroll, open, test, type } from "./support/reader.js";

const solverAt = (page, fragment) => open(page, `solve.html#${fragment}`, "solver");

test.use({ viewport: { width: 360, height: 640 } });

test("a phone's first screen has the verdict, the reason and every winning move", async ({ page }) => {
  for (const [fragment, outcome, moves] of [
    ["heaps=1,3,5,7&rule=misere&game=nim", "lost", 0],
    ["heaps=8,9,11,12,13,14,15&rule=misere", "won", 7],
    ["heaps=18446744073709551615,9007199254740993", "won", 1],
    ["game=wythoff&heaps=9,7", "won", 2],
    ["game=subtract:1,2,3&heaps=1000000000000000000&rule=misere", "won", 1],
    ["game=nim+kayles&heaps=3,1", "won", 1],
  ]) {
    const solver = await solverAt(page, fragment);
    await expect(solver.getByRole("textbox")).toHaveValue(
      fragment.match(/heaps=([\d,]+)/)[1].replaceAll(",", " "),
    );
    await expect(solver).toHaveAttribute("data-outcome", outcome);
    await expect(solver.getByRole("listitem")).toHaveCount(moves);
    for (const part of await solver.locator(".live :is([role=status], li)").all())
      await expect(part).toBeInViewport({ ratio: 1 });
    await expectNoSidewaysScroll(page);
  }
  await expectAccessible(page);
});

test("the position lasts through a reload, and Back returns to the one before", async ({ page }) => {
  const solver = await open(page, "solve.html", "solver");
  await type(solver, "1 2 3");
  await expect(page).toHaveURL(/#heaps=1,2,3&rule=normal&game=nim$/);
  await solver.getByRole("button", { name: "Solve" }).click();
  await solver.getByLabel("Game").selectOption("lasker");
  await expect(page).toHaveURL(/game=lasker$/);
  await page.reload();
  await expect(solver.getByLabel("Game")).toHaveValue("lasker");
  await expect(solver).toHaveAttribute("data-outcome", "won");
  await page.goBack();
  await expect(solver).toHaveAttribute("data-outcome", "lost");
  await expect(solver.getByLabel("Game")).toHaveValue("nim");
  await page.goBack();
  await expect(solver.getByRole("textbox")).toHaveValue("3 4 5");
});

test("a damaged address gets a message and no verdict, and the form still works", async ({ page }) => {
  const solver = await solverAt(page, "heaps=1,3,5,7&rule=mis");
  await expect(solver.getByRole("status")).toContainText("could not be read");
  await expect(solver).not.toHaveAttribute("data-outcome");
  await type(solver, "2 2");
  await expect(solver).toHaveAttribute("data-outcome", "lost");
});

test("it leads to the game and to the chapter", async ({ page }) => {
  const solver = await solverAt(page, "heaps=1,11&game=kayles");
  await expect(solver.getByRole("link", { name: "Learn why" })).toHaveAttribute(
    "href",
    "splitting.html#skittles",
  );
  await solver.getByRole("link", { name: "Play it" }).click();
  await expect(page.locator("#board[data-ready]")).toHaveAttribute("data-position", "1,11");
});
