// Whole games, and the faults that other Nim programs have.
import { HANDS, playOut, tap } from "./support/hands.js";
import { button, counter, expect, heapsOf, hurry, open, status, test, type } from "./support/reader.js";

test.use({ hasTouch: true });

const play = (page, link) => open(page, `play.html#${link}`, "board");
const lifted = (board) =>
  board
    .locator(".counter:enabled")
    .evaluateAll(
      (all) => all.filter((one) => getComputedStyle(one).getPropertyValue("--lift") === "1").length,
    );

async function stopTheClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

for (const [name, hand] of Object.entries(HANDS)) {
  for (const rule of ["normal", "misere"]) {
    for (const [well, result] of [
      [true, "You win!"],
      [false, "The computer wins."],
    ]) {
      test(`by ${name}, ${rule}: ${result}`, async ({ page }) => {
        await hurry(page);
        const board = await play(page, `heaps=3,4,5&rule=${rule}&level=perfect`);
        await playOut(board, { well, hand });
        await expect(board).toHaveAttribute("data-position", "0,0,0");
        await expect(status(board)).toContainText(result);
        if (name === "keyboard") await expect(board.locator(":focus")).toHaveCount(1);
      });
    }
  }
}

test("the computer pauses, points, and moves legally from a lost position", async ({ page }) => {
  await stopTheClock(page);
  const board = await play(page, "heaps=4,4&first=computer");
  await expect(status(board)).toContainText("thinking");
  await page.clock.runFor(600);
  await expect(board.locator(".taking")).toHaveCount(1);
  await expect(board).toHaveAttribute("data-position", "4,4");
  await page.clock.runFor(600);
  await expect(status(board)).toContainText("took 1 from the first heap, leaving (3, 4). Your move.");
});

test("a restart during the computer's pause is left untouched", async ({ page }) => {
  await stopTheClock(page);
  const board = await play(page, "heaps=3,4,5");
  await counter(board, 0, 1).click();
  await button(board, "restart").click();
  await page.clock.runFor(5000);
  await expect(board).toHaveAttribute("data-position", "3,4,5");
  await expect(board).toHaveAttribute("data-turn", "reader");
});

test("a pause that was cut short does not shorten the next one", async ({ page }) => {
  await stopTheClock(page);
  const board = await play(page, "heaps=3,4,5");
  await counter(board, 0, 1).click();
  await page.clock.runFor(400);
  await button(board, "undo").click();
  await counter(board, 0, 1).click();
  await page.clock.runFor(400);
  await expect(board.locator(".taking")).toHaveCount(0);
  await page.clock.runFor(200);
  await expect(board.locator(".taking")).not.toHaveCount(0);
});

test("hover and focus preview a move, but not on the computer's turn", async ({ page }) => {
  await stopTheClock(page);
  const board = await play(page, "heaps=3,4,5");
  await HANDS.keyboard(board, [0, 2]);
  await counter(board, 2, 3).click({ force: true });
  expect(await lifted(board)).toBe(0);
  await expect(board).toHaveAttribute("data-position", "1,4,5");

  await button(board, "undo").click();
  await counter(board, 1, 1).press("Home");
  expect(await lifted(board)).toBe(4);
});

test.describe("with a mouse", () => {
  test.use({ hasTouch: false });

  test("the keyboard can carry on from a click, and only then shows its preview", async ({ page }) => {
    const board = await play(page, "heaps=3,4,5&opponent=person");
    await counter(board, 2, 1).click();
    await expect(counter(board, 2, 1)).toBeFocused();
    expect(await lifted(board)).toBe(0);
    await page.keyboard.press("ArrowLeft");
    expect(await lifted(board)).toBe(2);
    await page.keyboard.press("Enter");
    await expect(board).toHaveAttribute("data-position", "3,4,2");
  });

  test("a click takes the focus from elsewhere, and a press that is given up does not", async ({ page }) => {
    const board = await play(page, "heaps=3,4,5&opponent=person");
    await board.getByRole("textbox").focus();
    await counter(board, 2, 1).click();
    await expect(counter(board, 2, 1)).toBeFocused();

    await counter(board, 0, 1).hover();
    await page.mouse.down();
    await page.mouse.move(0, 0);
    await page.mouse.up();
    await page.keyboard.press("Enter");
    await expect(board).toHaveAttribute("data-position", "3,4,3");
    await expect(counter(board, 2, 1)).toBeFocused();
  });

  test("the counters that are taken fade away, the last of a heap too", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    const board = await play(page, "heaps=3,4,5&opponent=person");
    await board.evaluate((root) => {
      // Chromium sometimes reports the end of one transition twice.
      window.faded = new Set();
      root.addEventListener("transitionend", ({ propertyName, target }) => {
        if (propertyName === "opacity") window.faded.add(target);
      });
    });
    await counter(board, 2, 2).click();
    await counter(board, 0, 3).click();
    await expect.poll(() => page.evaluate(() => window.faded.size)).toBe(5);
  });

  test("pointing lifts the counters that would go, only on the reader's turn", async ({ page }) => {
    await stopTheClock(page);
    const board = await play(page, "heaps=3,4,5");
    await counter(board, 2, 3).hover();
    expect(await lifted(board)).toBe(3);
    await counter(board, 0, 1).click();
    await counter(board, 2, 3).hover();
    expect(await lifted(board)).toBe(0);
  });
});

test("one undo takes back a move and its reply, and the list of moves always agrees", async ({ page }) => {
  await hurry(page);
  const board = await play(page, "heaps=7,9,11");
  await board.getByText("The moves so far").click();
  const choices = [];
  for (let turn = 0; turn < 3; turn++) {
    choices.unshift(await heapsOf(board));
    await tap(board.locator("[data-take='1']").last());
    await expect(board).toHaveAttribute("data-turn", "reader");
  }
  await button(board, "undo").focus();
  for (const heaps of [...choices, [7, 9, 11], [7, 9, 11]]) {
    await page.keyboard.down("Enter");
    expect(await heapsOf(board)).toEqual(heaps);
    await expect(board.locator("td.heaps").last()).toHaveText(heaps.join(", "));
  }
});

test("the level is named on the board, and a win offers the next", async ({ page }) => {
  await hurry(page);
  const board = await play(page, "heaps=1,2&level=beginner");
  for (const level of ["Beginner", "Improver"]) {
    await expect(board.locator(".live .head")).toContainText(level);
    await playOut(board);
    await button(board, "harder").click();
  }
  await expect(board.locator(".live .head")).toContainText("Perfect");
});

test("two people play with a hint, the nim-sum and move values", async ({ page }) => {
  const board = await play(page, "heaps=2,3,7");
  await board.getByLabel("Opponent").selectOption("person");
  await board.getByLabel("Show the nim-sum").check();
  await board.getByLabel("Show which moves win").check();
  await expect(board.getByLabel("This move wins")).toHaveAttribute("data-take", "6");
  await button(board, "hint").click();
  await expect(status(board)).toContainText("nim-sum is 6. Take 6 from the third heap");
  await playOut(board);
  await expect(status(board)).toContainText("Player 1 wins.");
});

test("the address carries the position to another reader", async ({ page, context }) => {
  await hurry(page);
  const board = await play(page, "heaps=1,3,5,7&rule=misere&first=computer&level=perfect");
  await expect(board).toHaveAttribute("data-turn", "reader");
  const copy = await open(await context.newPage(), page.url(), "board");
  expect(await heapsOf(copy)).toEqual(await heapsOf(board));
  expect(await heapsOf(copy)).not.toEqual([1, 3, 5, 7]);
  await expect(copy).toHaveAttribute("data-rule", "misere");
  await page.getByRole("link", { name: "The largest board" }).click();
  await expect(board).toHaveAttribute("data-position", "31,30,27,23,19,14,9,6");
});

test("bad heaps and damaged links get their cause, and the game goes on", async ({ page }) => {
  const board = await play(page, "heaps=1,<img src=x>&rule=misere");
  await expect(board.getByRole("alert").first()).toContainText("could not be opened. “<img” is not");
  await type(board, "3 -4");
  await expect(board.getByRole("alert").last()).toContainText("-4 is negative");
  await expect(board.getByRole("textbox")).toHaveValue("3 -4");
  await type(board, "(6; 7) ");
  await expect(board).toHaveAttribute("data-position", "6,7");
});

test("a heap stays one tab stop when it changes after the arrow keys have been in it", async ({ page }) => {
  const board = await play(page, "heaps=6,2&opponent=person");
  await counter(board, 0, 1).press("Enter");
  await page.keyboard.press("Home");
  await button(board, "undo").click();
  await expect(board).toHaveAttribute("data-position", "6,2");
  await expect(board.locator("[data-heap='0'][tabindex='0']")).toHaveCount(1);
});
