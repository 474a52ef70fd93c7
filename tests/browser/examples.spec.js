// Every example of the course, stepped through from its first picture to its last.
import { playOut } from "./support/hands.js";
import { button, counter, expect, hurry, open, status, test, type } from "./support/reader.js";

const REPLAYS = [
  ["rules", "anna-and-bela", "normal", "3,4,5 1,4,5 1,4,2 1,3,2 1,2,2 0,2,2 0,1,2 0,1,1 0,0,1 0,0,0"],
  ["bouton", "anna-with-nim-sums", "normal", "3,4,5 1,4,5 1,4,2 1,3,2 1,2,2 0,2,2 0,1,2 0,1,1 0,0,1 0,0,0"],
  ["rules", "first-misere-game", "misere", "3,2,1 1,2,1 1,0,1 1,0,0 0,0,0"],
  ["small-games", "second-misere-game", "misere", "3,2,1 1,2,1 1,2,0 1,1,0 0,1,0 0,0,0"],
  ["misere", "misere-with-nim-sums", "misere", "3,3,1 3,2,1 2,2,1 2,2,0 0,2,0 0,1,0 0,0,0"],
  [
    "history",
    "marienbad",
    "misere",
    "1,3,5,7 1,3,5,6 1,3,4,6 1,3,4,0 1,3,2,0 1,3,1,0 1,1,1,0 0,1,1,0 0,0,1,0 0,0,0,0",
  ],
];

for (const [chapter, id, rule, game] of REPLAYS) {
  test(`${id} steps forward, back and by jumps`, async ({ page }) => {
    const replay = await open(page, `${chapter}.html`, id);
    const positions = game.split(" ");
    const total = (position = "0") => position.split(",").reduce((sum, size) => sum + Number(size), 0);
    await expect(replay).toHaveAttribute("data-rule", rule);
    await expect(button(replay, "back")).toBeDisabled();
    for (const [step, position] of positions.entries()) {
      if (step > 0) await button(replay, "next").click();
      await expect(replay).toHaveAttribute("data-position", position);
      await expect(replay.locator(".live .taking")).toHaveCount(total(position) - total(positions[step + 1]));
    }
    await expect(button(replay, "next")).toBeDisabled();
    await button(replay, "back").click();
    await expect(replay).toHaveAttribute("data-position", positions.at(-2));
    await replay.getByText("The whole game as a table").click();
    await replay.getByLabel("step 2 of").click();
    await expect(replay).toHaveAttribute("data-position", positions[1]);
    await expect(replay.getByRole("row")).toHaveCount(positions.length + 1);
  });
}

// Each with sentences that must come up in this order, then the reader's numbers and their result.
const STEPPERS = [
  [
    "small-games",
    "three-ones",
    /no real choice.*\(0, 0, 1\).*A loses.*\(1, 1, 1\) is lost/,
    "1 1 1 1",
    "is won",
  ],
  [
    "small-games",
    "two-twos",
    /\(1, 2\). B can leave \(1, 0\).*\(0, 2\). B can leave \(0, 1\).*is lost/,
    "3 3",
    "is lost",
  ],
  ["small-games", "one-two-three", /case 6 of 6.*is lost/, "1 3 4", "is won"],
  ["nim-sum", "thirteen-in-binary", /13 = 8 \+ 4 \+ 1, and in binary it is 1101/, "100", "1100100"],
  [
    "nim-sum",
    "xor-truth-table",
    /0 ⊕ 0 = 0.*0 ⊕ 1 = 1.*1 ⊕ 0 = 1.*1 ⊕ 1 = 0.*answer is 1/,
    "1 1",
    "answer is 0",
  ],
  [
    "nim-sum",
    "five-xor-seven",
    /101 ⊕ 111 = 010. So 5 ⊕ 7 = 2/,
    "18446744073709551615; 1",
    "= 18446744073709551614",
  ],
  ["nim-sum", "hundred-xor-fifty", /1100100 ⊕ 0110010 = 1010110. So 100 ⊕ 50 = 86/, "(13, 12, 8)", "= 9"],
  [
    "winning-move",
    "two-three-seven",
    /sum is 6.*2 ⊕ 6 = 4.*3 ⊕ 6 = 5.*7 ⊕ 6 = 1.*Take 6.*leading digit.*\(2, 3, 1\)/,
    "5,7,9",
    "(5, 7, 2)",
  ],
  [
    "winning-move",
    "three-four-five",
    /3 ⊕ 2 = 1.*4 ⊕ 2 = 6.*5 ⊕ 2 = 7.*Take 2 from the first/,
    "3 5 7",
    "3 winning moves",
  ],
  [
    "at-the-table",
    "powers-of-two",
    /3 is 2 \+ 1.*5 is 4 \+ 1.*8 and 4 have no partner.*Take 4 from the fourth/,
    "7 7",
    "is lost",
  ],
  ["misere", "all-ones", /With 2 heaps.*With 3 heaps.*With 4 heaps.*never stops/, "1001", "never stops"],
  [
    "misere",
    "where-they-part",
    /Under both endings.*strategies differ.*you win both/,
    "1 3",
    "odd number, 1",
  ],
];

for (const [chapter, id, argument, numbers, result] of STEPPERS) {
  test(`${id} works the book's numbers and the reader's`, async ({ page }) => {
    const stepper = await open(page, `${chapter}.html`, id);
    const sentences = [await status(stepper).innerText()];
    while (await button(stepper, "next").isEnabled()) {
      await button(stepper, "next").click();
      sentences.push(await status(stepper).innerText());
    }
    expect(sentences.join(" ")).toMatch(argument);

    await type(stepper, numbers);
    await expect(button(stepper, "back")).toBeDisabled();
    await button(stepper, "jump").last().click();
    await expect(status(stepper)).toContainText(result);
    await button(stepper, "restart").click();
    await expect(status(stepper)).toHaveText(sentences[0]);
  });
}

test("a reader leaves an example, plays it out and rejoins where they left", async ({ page }) => {
  await hurry(page);
  const replay = await open(page, "rules.html", "first-misere-game");
  await button(replay, "next").click();
  await counter(replay, 1, 1).click();
  await playOut(replay);
  await expect(status(replay)).toContainText("You win!");
  await button(replay, "rejoin").click();
  await expect(replay).toHaveAttribute("data-position", "1,2,1");
  await expect(replay).not.toHaveAttribute("data-turn");
  await button(replay, "next").click();
  await expect(replay).toHaveAttribute("data-position", "1,0,1");
});

test("the nim-sums stand beside the moves once the book has reached them", async ({ page }) => {
  const replay = await open(page, "misere.html", "misere-with-nim-sums");
  for (const sum of [1, 0, 1, 0]) {
    await expect(replay.locator(".live .sum")).toContainText(`Nim-sum ${sum}`);
    await button(replay, "next").click();
  }
  await expect((await open(page, "rules.html", "anna-and-bela")).locator(".bits")).toHaveCount(0);
});

for (const [chapter, id, ending] of [
  ["bouton", "bouton-proof", "the last counter had to be mine"],
  ["misere", "misere-proof", "You took the last counter"],
]) {
  test(`${id} answers the sceptic's own position and moves`, async ({ page }) => {
    const proof = await open(page, `${chapter}.html`, id);
    await type(proof, "2 3 4 1");
    const steps = new Set();
    while ((await proof.getAttribute("data-turn")) !== "over") {
      steps.add(await proof.locator(".live [aria-current]").innerText());
      const sceptic = (await proof.getAttribute("data-turn")) === "reader";
      await (sceptic ? proof.locator("[data-take='1']").last() : button(proof, "next")).click();
    }
    steps.add(await proof.locator(".live [aria-current]").innerText());
    expect(steps.size).toBe(4);
    await expect(status(proof)).toContainText(ending);
  });
}

test("NIM turns into WIN, and a guess is answered only once it is made", async ({ page }) => {
  const word = await open(page, "history.html", "nim-to-win");
  await word.getByRole("button", { name: "Turn it round" }).click();
  await expect(word.getByRole("img", { name: "WIN" })).toBeVisible();
  const guess = page.locator("#guess-race");
  await expect(status(guess)).toBeEmpty();
  await guess.getByRole("button", { name: "90" }).click();
  await expect(status(guess)).toContainText("No. The answer: 89.");
});
