// Boards on a phone: heaps that wrap, presses that are no move, and how to move.
import { tap } from "./support/hands.js";
import { buildBook, host } from "./support/host.js";
import { check } from "./support/pupil.js";
import {
  button,
  counter,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  hurry,
  open,
  status,
  test,
  type,
  visit,
} from "./support/reader.js";
import { assign, begin } from "./support/school.js";

test.use({ hasTouch: true, viewport: { width: 360, height: 700 }, reducedMotion: "reduce" });

const play = (page, link) => open(page, `play.html#${link}`, "board");
const how = (widget) => widget.locator(".how");
const reply = (widget) => widget.locator(".reply");
const cell = (widget, id) => widget.locator(`.board [data-value="${id}"]`);
const boxes = (parts) => parts.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

/** Taps the middle of something, whether or not it is a button. */
async function touch(part) {
  await part.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await part.boundingBox();
  await part.page().touchscreen.tap(x + width / 2, y + height / 2);
}

test("the lines of a heap are in one frame, and closer than two heaps are", async ({ page }) => {
  for (const link of ["heaps=5,12,12", "game=lasker&heaps=3,8,8"]) {
    await page.goto("about:blank");
    const heaps = (await play(page, link)).locator(".live .heap");
    const [upper, lower] = [
      await boxes(heaps.nth(1).locator(".counter")),
      await boxes(heaps.nth(2).locator(".counter")),
    ];
    const within = upper.at(-1).top - upper[0].bottom;
    expect(within, "it wraps").toBeGreaterThanOrEqual(0);
    expect(lower[0].top - upper.at(-1).bottom).toBeGreaterThanOrEqual(within + 8);
    await expect(heaps.nth(1)).toHaveCSS("border-top-style", "solid");
  }
});

test("a row of pins stays on one line if it can, and otherwise its frame stays open", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  const board = await play(page, "game=kayles&heaps=1,11&opponent=person");
  const pins = board.locator(".live .pin");
  const before = await boxes(pins);
  expect(new Set(before.slice(2).map((box) => box.top)).size).toBe(1);
  await cell(board, 7).tap();
  await cell(board, 8).tap();
  await expect(board).toHaveAttribute("data-position", "1,4,0,5");
  expect(await boxes(pins)).toEqual(before);

  await type(board, "20");
  const ends = await pins.evaluateAll((all) => all.map((pin) => getComputedStyle(pin).borderRightWidth));
  expect(ends).toEqual([...Array(19).fill("0px"), "1px"]);
  await expectNoSidewaysScroll(page);
});

test("a counter that cannot be taken looks different, and says why when it is pressed", async ({ page }) => {
  const board = await play(page, "game=subtract:1,2,3&heaps=21&opponent=person");
  const counters = board.locator(".live .counter");
  const look = (one) =>
    one.evaluate((piece) =>
      ["boxShadow", "transform"].map((name) => getComputedStyle(piece, "::before")[name]),
    );
  const [dead, live] = [await look(counters.nth(17)), await look(counters.nth(18))];
  expect(dead.filter((style) => live.includes(style))).toEqual([]);
  await touch(counters.nth(3));
  await expect(reply(board)).toHaveText(/That is not a move.*You may take 1, 2 or 3/);
  await expect(reply(board)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page, "#board");
  await counter(board, 0, 2).tap();
  await expect(board).toHaveAttribute("data-position", "19");
  await expect(reply(board)).toHaveCount(0);
});

test("a press is answered while the computer thinks, after the game, and on a picture", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const board = await play(page, "heaps=1,6&first=computer");
  await touch(counter(board, 1, 6));
  await expect(reply(board)).toHaveText("It is not your move yet.");
  await page.clock.runFor(1100);
  await expect(reply(board)).toHaveCount(0);
  await expect(how(board)).toHaveText("Choose a counter to take it and all those after it.");
  await counter(board, 0, 1).tap();
  await page.clock.runFor(1100);
  await touch(board.locator(".live .counter").nth(5));
  await expect(reply(board)).toHaveText("This game is over.");
  await expect(how(board)).toBeHidden();

  await page.clock.resume();
  const ladder = await open(page, "challenge.html", "ladder");
  await touch(ladder.locator(".live .counter").first());
  await expect(reply(ladder)).toHaveText("Choose who starts first.");
  await visit(page, "winning-move.html");
  const stepper = page.locator("[data-widget=find-move]").first();
  await touch(stepper.locator(".live .counter").first());
  await expect(reply(stepper)).toContainText("only a picture");
});

test("how to move stays in sight on the largest board, and follows a move of two presses", async ({
  page,
}) => {
  await hurry(page);
  const board = await play(page, "heaps=31,30,27,23,19,14,9,6");
  await counter(board, 0, 30).tap();
  await expect(status(board)).toContainText("The computer took");
  await expect(how(board)).toBeInViewport({ ratio: 0.9 });

  await board.locator("[name=game]").selectOption("kayles");
  await expect(board.getByLabel("Ending")).toContainText("Last move loses");
  await cell(board, 5).tap();
  await expect(how(board)).toHaveText(/^Now choose a neighbour.*Or press “Make this move”/);
  await tap(button(board, "enough"));
  await expect(status(board)).toContainText("The computer played");
  await expect(how(board)).toHaveText(/^Choose a pin/);
});

test("an exercise names the reader's choice, and still says how to move", async ({ page }) => {
  const exercise = (id, keys) => `\`\`\`exercise\nid = "${id}"\nskill = "move"\n${keys}\n\`\`\`\n\n`;
  const small =
    exercise("one", 'kind = "move"\nheaps = [3, 4, 5]') +
    exercise("all", 'kind = "all-moves"\ngame = "kayles"\nheaps = [5]');
  const site = await host({ "/": buildBook({ small }) });
  const [one, all] = [await open(page, `${site.url}small.html`, "one"), page.locator("#all")];
  await counter(one, 0, 2).tap();
  await expect(one.locator(".chosen")).toHaveText(
    "Your choice: taking 2 from the first heap, leaving (1, 4, 5).",
  );
  await expect(how(one)).toBeVisible();
  await check(one);
  await touch(counter(one, 2, 1));
  await expect(reply(one)).toHaveText("You have finished this exercise.");

  await cell(all, 3).tap();
  await button(all, "enough").tap();
  await check(all);
  await expect(all).toHaveAttribute("data-status", "right");
  site.stop();
});

test("the pieces of Part II fade, fall and turn", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const board = await play(page, "opponent=person&heaps=1");
  await board.evaluate((root) => {
    root.addEventListener("transitionrun", ({ target, propertyName }) =>
      window.moved?.add(`${target.className} ${propertyName}`),
    );
  });
  for (const [game, presses, change] of [
    ["subtract:1,2,3", ["[data-take='2']"], /gone.* opacity/],
    ["lasker", ["[data-heap='2'][data-take='3']"], /gone.* opacity/],
    ["staircase", ["[data-heap='2'][data-take='3']"], /gone.* opacity/],
    ["kayles", ["[data-value='5']", "[data-value='6']"], /fallen.* transform/],
    ["turtles", ["[data-value='5']", "[data-value='1']"], /turtle.* transform/],
    ["nimble", ["[data-value='8']", "[data-value='0']"], /coin.* top/],
    ["wythoff", ["[data-value='40']"], /queen.* background-color/],
  ]) {
    await board.locator("[name=game]").selectOption(game);
    await board.evaluate((root) => {
      for (const animation of root.getAnimations({ subtree: true })) animation.finish();
      window.moved = new Set();
    });
    for (const press of presses) await board.locator(`.board ${press}`).click();
    await expect.poll(() => page.evaluate(() => [...window.moved].join("\n")), game).toMatch(change);
  }
});

test("a stepper keeps its column, its headings and its ticks in sight, on large numbers", async ({
  page,
}) => {
  await visit(page, "nim-sum.html");
  const xor = page.locator("[data-widget=xor]").first();
  await type(xor, "1000000 ⊕ 77777.");
  for (const step of [1, 10, 20]) {
    await button(xor, "jump").nth(step).tap();
    await xor.locator(".live .columns").evaluate((table) => table.closest(".tray").scrollIntoView());
    await expect(xor.locator("th.focus")).toBeInViewport({ ratio: 0.95 });
    await expect(xor.locator(".live").getByText("77777", { exact: true })).toBeInViewport({ ratio: 0.9 });
  }
  const words = await xor.locator(".live thead th").evaluateAll((all) =>
    all.map((heading) => {
      const range = document.createRange();
      range.selectNodeContents(heading);
      return range.getBoundingClientRect().toJSON();
    }),
  );
  expect(Math.min(...words.slice(1).map((word, place) => word.left - words[place].right))).toBeGreaterThan(4);
  await expectAccessible(page, "[data-widget=xor]");

  await visit(page, "winning-move.html");
  const find = page.locator("[data-widget=find-move]").first();
  for (const numbers of ["200 150 77", "3000 1500 77"]) {
    await type(find, numbers);
    await button(find, "jump").nth(3).tap();
    await find.locator(".live .columns").evaluate((table) => table.closest(".tray").scrollIntoView());
    for (const sign of ["✓", "✗"])
      await expect(find.locator(".live .columns").getByText(sign).first()).toBeInViewport({ ratio: 0.95 });
  }
});

test("a game to try, and a position in the glossary, open in sight", async ({ page }) => {
  const board = await play(page, "");
  await page.getByRole("link", { name: "The Kayles puzzle" }).tap();
  await expect(board.locator(".live .pin").first()).toBeInViewport();

  await visit(page, "glossary.html");
  const chip = page.locator("dd [data-open]").first();
  await chip.tap();
  await expect(page.locator(".opened .board")).toBeInViewport();
  await expect(chip).toBeInViewport();
  await expectAccessible(page, "main");
  await page.keyboard.press("Escape");
  await expect(page.locator(".opened")).toHaveCount(0);
  await expect(chip).toBeFocused();
});

test("rejoining a replay after the review leaves its table closed", async ({ page }) => {
  await hurry(page);
  const keys = 'id = "r"\nplayers = ["A", "B"]\nstart = [1, 2]\nsteps = [{ to = [1, 1] }]';
  const site = await host({ "/": buildBook({ small: `\`\`\`replay\n${keys}\n\`\`\`` }) });
  const replay = await open(page, `${site.url}small.html`, "r");
  await counter(replay, 0, 1).tap();
  await replay.getByText("Review the game").tap();
  await button(replay, "rejoin").tap();
  await expect(button(replay, "next")).toBeVisible();
  await expect(replay.locator("details[open]")).toHaveCount(0);
  site.stop();
});

test("the homework bar covers none of a chapter, and is not on the teacher's pages", async ({ page }) => {
  await begin(page, await assign(page, "Week 1", ["rules"]), "Anna");
  await visit(page, "rules.html");
  const bar = page.locator("#site-homework");
  await expect(bar).toContainText("not handed in yet");
  const [top, phone] = [await page.locator(".site-bar").boundingBox(), await bar.boundingBox()];
  expect(phone.y + phone.height).toBeLessThanOrEqual(top.height);
  await bar.locator("summary").tap();
  await expect(bar.getByRole("link").last()).toBeInViewport();
  await expectAccessible(page, "#site-homework");
  await bar.locator(".pill").last().tap();
  await expect(bar.locator(".sheet")).toBeHidden();

  await page.setViewportSize({ width: 1100, height: 700 });
  const [text, laptop] = [await page.locator("main").boundingBox(), await bar.boundingBox()];
  expect(laptop.x + laptop.width).toBeLessThanOrEqual(text.x);
  for (const name of ["assign", "mark"]) {
    await visit(page, `${name}.html`);
    await expect(bar).toBeHidden();
  }
});
