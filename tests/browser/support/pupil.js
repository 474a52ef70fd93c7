// A pupil who answers exercises through the interface, from what the page shows and their own search.
import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { after, isLost, losingMoves, winningMoves } from "./nim.js";
import { ROOT } from "./program.js";
import { button, counter, expect, heapsOf } from "./reader.js";

/** The exercises of a chapter, as its author wrote them. */
export function exercisesOf(chapter) {
  const text = readFileSync(`${ROOT}/src/${chapter}.md`, "utf8");
  return [...text.matchAll(/^```exercise\n(.*?)^```/gms)].map((block) => parse(block[1]));
}

const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);
const asked = async (widget) =>
  (await widget.locator(".live .ask").first().textContent()).split(/(?=Find |Write |Which )/).at(-1);
const nimSum = (numbers) => numbers.reduce((sum, number) => sum ^ number);
export const check = (widget) => button(widget, "check").click();

const COUNTEREXAMPLES = {
  "even-total": "1 3 5 5",
  "largest-is-sum": "1 1 1 3",
  neighbours: "1 7 8",
  "one-winning-move": "3 3 3 3 3",
  "largest-heap-wins": "1 2 8 8",
  "misere-reverses": "2 2 3 3",
  "leave-one": "1 1 1 4",
};

async function digits(widget, number) {
  for (const digit of await widget.locator(".live .columns button").all()) {
    const power = Number(await digit.getAttribute("data-value"));
    if (((await digit.textContent()) === "1") !== Boolean(number & power)) await digit.click();
  }
}

async function label(buttons, positionOf, rule) {
  for (const [place, node] of (await buttons.all()).entries()) {
    const wanted = isLost(await positionOf(node, place), rule) ? /lost|L/ : /won|W/;
    while (!wanted.test(await node.textContent())) await node.click();
  }
}

async function move(widget, _, rule) {
  const found = winningMoves(await heapsOf(widget), rule).at(-1);
  await (found ? counter(widget, ...found) : button(widget, "none")).click();
}

/** For each kind, how to put a right answer in place. */
const KINDS = {
  move,
  "move-if-any": move,
  async "all-moves"(widget, _, rule) {
    for (const found of winningMoves(await heapsOf(widget), rule)) await counter(widget, ...found).click();
  },
  async verdict(widget, _, rule) {
    for (const group of await widget.getByRole("radiogroup").all()) {
      const heaps = numbersIn(await group.getAttribute("aria-label"));
      await group.getByLabel(isLost(heaps, rule) ? "Lost" : "Won").check();
    }
  },
  async "add-heap"(widget, _, rule) {
    const heaps = await heapsOf(widget);
    await widget
      .getByRole("textbox")
      .fill(
        String(rule === "normal" ? nimSum(heaps) : [1, 2, 3].find((size) => isLost([...heaps, size], rule))),
      );
  },
  "to-binary": async (widget) => digits(widget, numbersIn(await asked(widget))[0]),
  "sum-digits": async (widget) => digits(widget, nimSum(numbersIn(await asked(widget)))),
  "from-binary": async (widget) =>
    widget.getByRole("textbox").fill(String(Number.parseInt(numbersIn(await asked(widget))[0], 2))),
  sum: async (widget) => widget.getByRole("textbox").fill(String(nimSum(numbersIn(await asked(widget))))),
  grid: (widget, _, rule) =>
    label(
      widget.locator(".live .squares button"),
      async (node) => numbersIn(await node.getAttribute("aria-label")),
      rule,
    ),
  tree: (widget, _, rule) =>
    label(widget.locator("button.node"), async (node) => numbersIn(await node.textContent()), rule),
  async blunder(widget, _, rule) {
    for (const option of await widget.locator(".live .option").all()) {
      const positions = (await option.textContent()).match(/\(.*?\)/g).map(numbersIn);
      if (positions.every((heaps) => !isLost(heaps, rule))) return option.click();
    }
  },
  counterexample: (widget, { claim }) => widget.getByRole("textbox").fill(COUNTEREXAMPLES[claim]),
  choice: (widget, { options }) =>
    widget
      .getByRole("radio")
      .nth(options.findIndex((option) => option.right))
      .check(),
  async order(widget, { steps }) {
    const letters = (text) => text.replace(/\\[a-z]+|[^a-zA-Z0-9]/g, "");
    const shown = await widget.locator(".step").evaluateAll((all) =>
      all.map((step) => {
        const copy = step.lastElementChild.cloneNode(true);
        for (const formula of copy.querySelectorAll(".katex"))
          formula.replaceWith(formula.querySelector("annotation").textContent);
        return copy.textContent;
      }),
    );
    for (const { say } of steps.filter((step) => !step.wrong)) {
      await widget.locator(`.step[data-value="${shown.map(letters).indexOf(letters(say))}"]`).click();
    }
  },
  async beat(widget, _, rule) {
    await widget.getByLabel(isLost(await heapsOf(widget), rule) ? "The computer starts" : "I start").check();
    for (;;) {
      await check(widget);
      await expect(widget).toHaveAttribute("data-turn", /reader|over/);
      if ((await widget.getAttribute("data-turn")) === "over") return;
      await move(widget, _, rule);
    }
  },
};

export async function solve(page, exercise) {
  const widget = page.locator(`#${exercise.id}`);
  await KINDS[exercise.kind](widget, exercise, exercise.rule ?? "normal");
  if (exercise.kind !== "beat") await check(widget);
  await expect(widget).toHaveAttribute("data-status", "right");
}

/** Makes a losing move in an exercise on a board, and gives the heaps that it leaves. */
export async function err(widget) {
  const heaps = await heapsOf(widget);
  const [losing] = losingMoves(heaps, await widget.getAttribute("data-rule"));
  await counter(widget, ...losing).click();
  await check(widget);
  await expect(widget).toHaveAttribute("data-status", "wrong");
  return after(heaps, losing);
}
