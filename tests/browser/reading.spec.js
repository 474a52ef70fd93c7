// Text that waits for a guess, blanks in sentences, and the figures of Part II's proofs.
import { buildBook, host } from "./support/host.js";
import {
  button,
  counter,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  status,
  test,
  type,
  visit,
} from "./support/reader.js";

const guess = (id) =>
  `\`\`\`guess\nid = "${id}"\nask = "Well?"\nwhy = "So."\nheaps = [1, 1]\nis = "lost"\n\`\`\``;
const CHAPTER = [
  "## Asking",
  guess("first"),
  "It is {{held first}}plainly lost{{end}}, and the nim-sum is {{blank 3 ⊕ 15 = 12}}.",
  "## Telling",
  "{{held first}}",
  "The secret is {{2 2}}.",
  '```game\nid = "within"\nstart = [1, 2]\n```',
  "### Deeper",
  "{{end}}",
  "## Again",
  guess("second"),
  "{{held second}}",
  "Another answer, which is {{blank even / [odd]}}.",
  "{{end}}",
  "{{screen}}Press it.{{end}} {{paper}}Read it.{{end}}",
].join("\n\n");

test.describe("prose that waits", () => {
  let site;
  test.beforeAll(async () => {
    site = await host({ "/": buildBook({ one: CHAPTER }) });
  });
  test.afterAll(() => site.stop());
  test.use({ viewport: { width: 320, height: 640 } });
  const shown = (page) =>
    Promise.all(
      ["plainly lost", "The secret", "Another answer"].map((text) => page.getByText(text).isVisible()),
    );

  test("keeps its space until its own guess is made, and a reload or a second tab knows", async ({
    page,
  }) => {
    const first = await open(page, `${site.url}one.html`, "first");
    const other = await page.context().newPage();
    await visit(other, `${site.url}one.html`);
    expect(await shown(page)).toEqual([false, false, false]);
    await expect(page.locator("#within .board").first()).toBeVisible();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    const height = async () => (await page.locator("div.passage").first().boundingBox()).height;
    const veiled = await height();

    await first.getByRole("button", { name: /^Won/ }).click();
    expect(await shown(page)).toEqual([true, true, false]);
    await expect(page.locator("[data-held=first]")).toHaveCount(0);
    expect(await height()).toBe(veiled);
    await expect.poll(() => shown(other)).toEqual([true, true, false]);

    await page.locator("[data-open]").click();
    await expect(page.locator(".passage > p + .opened")).toBeVisible();
    await visit(page, `${site.url}one.html`);
    expect(await shown(page)).toEqual([true, true, false]);
    await expect(status(first)).toContainText("No.");
  });

  test("shows when it is asked to, with the focus, and leaves the guess open", async ({ page }) => {
    const second = await open(page, `${site.url}one.html`, "second");
    await page
      .locator("[data-held=second]")
      .getByRole("button", { name: /Show it now/ })
      .press("Enter");
    expect(await shown(page)).toEqual([false, false, true]);
    await expect(page.locator(".passage:focus")).toContainText("Another answer");
    await page.getByRole("button", { name: /Show the words/ }).dblclick();
    await visit(page, `${site.url}one.html`);
    expect(await shown(page)).toEqual([true, true, true]);
    await expect(status(second)).toBeEmpty();
  });

  test("is not veiled for a link or a search result that leads into it", async ({ page }) => {
    for (const [address, expected] of [
      ["#asking", [false, false, false]],
      ["#telling", [false, true, false]],
      ["#deeper", [false, true, false]],
      ["?found#asking", [true, false, false]],
      ["?found#again", [false, false, true]],
      ["#:~:text=Another", [true, true, true]],
    ]) {
      await page.goto("about:blank");
      await visit(page, `${site.url}one.html${address}`);
      expect(await shown(page), address).toEqual(expected);
    }
    await page.goto("about:blank");
    await visit(page, `${site.url}one.html`);
    await page.evaluate(() => window.location.assign("#telling"));
    await expect(page.getByText("The secret")).toBeVisible();
  });

  test("is whole on paper and without scripts, with its blanks filled in", async ({ page, elsewhere }) => {
    await visit(page, `${site.url}one.html`);
    await expect(page.locator("main > p").last()).toHaveText("Press it.", { useInnerText: true });
    await page.emulateMedia({ media: "print" });
    const plain = await elsewhere({ javaScriptEnabled: false });
    await plain.goto(`${site.url}one.html`);
    for (const reader of [page, plain]) {
      const text = await reader.locator("main").innerText();
      expect(text).toMatch(
        /It is plainly lost, and the nim-sum is 12\..*The secret.*which is odd\.\s+Read it\./s,
      );
      expect(text).not.toMatch(/Show|Press it/);
    }
  });

  test("a blank waits for a whole number, can be corrected or shown, and outlasts a reload", async ({
    page,
  }) => {
    await visit(page, `${site.url}one.html#:~:text=Another`);
    const [number, word] = await page.locator("[data-blank]").all();
    await number.getByRole("textbox").pressSequentially("1");
    await expect(number).not.toHaveAttribute("data-filled");
    await number.getByRole("textbox").press("Enter");
    await expect(number).toHaveAttribute("data-filled", "wrong");
    await expect(status(number)).toContainText("not right");
    await number.getByRole("textbox").pressSequentially("2");
    await expect(number).toHaveAttribute("data-filled", "right");

    await word.getByRole("combobox").selectOption("even");
    await expectAccessible(page);
    await word.getByRole("button", { name: "Show" }).click();
    await expect(word.getByRole("combobox")).toBeFocused();
    await page.reload();
    await expect(page.locator("[data-filled=right] > :first-child").last()).toHaveValue("odd");
    await expect(number.getByRole("textbox")).toHaveValue("12");
  });
});

test("the course's first veil hides Bouton's theorem", async ({ page }) => {
  const guess = await open(page, "bouton.html", "guess-the-theorem");
  const theorem = page.locator("blockquote:has([data-law=bouton])");
  await expect(theorem).toBeHidden();
  await guess.locator("[data-action=pick]").first().click();
  await expect(theorem).toBeVisible();
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 640 } });

  // Each with how its own example ends, then the reader's numbers and how those end.
  for (const [chapter, id, ending, numbers, theirs] of [
    ["disguises", "turtles-as-heaps", "fallen from 17 to 14", "1 3 4 5 6", "fallen from 19 to 14"],
    ["splitting", "lasker-next-heap", "has the value 8", "20", "has the value 19"],
    ["splitting", "twelve-more-pins", "160 and 172 reach the same", "70 35 36", "values 6 and 2"],
    ["wythoff", "two-colours", "circle: 8 × φ = 12.94", "57", "triangle: 22 × φ² = 57.59"],
    ["wythoff", "moore-on-your-heaps", "spoils a column", "63 40 17 9", "spoils a column"],
  ]) {
    test(`${id} carries out its proof on the reader's numbers`, async ({ page }) => {
      const figure = await open(page, `${chapter}.html`, id);
      const finish = async () => {
        while (await button(figure, "next").isEnabled()) await button(figure, "next").click();
      };
      await finish();
      await expect(status(figure)).toContainText(ending);
      await type(figure, numbers);
      await finish();
      await expect(status(figure)).toContainText(theirs);
      await expect(figure.locator(".live tr:not(table tr)")).toHaveCount(0);
      await type(figure, "1000");
      await expect(figure.getByRole("alert")).not.toBeEmpty();
      await expectNoSidewaysScroll(page);
      await expectAccessible(page, `#${id}`);
    });
  }

  test("the Sprague–Grundy theorem is played, on a sum that the reader chooses", async ({ page }) => {
    const proof = await open(page, "sprague-grundy.html", "sprague-grundy-proof");
    await counter(proof, 1, 1).click();
    await expect(status(proof)).toContainText("game 2 from 3 to 2");
    const [board, reply] = await Promise.all(
      [proof.locator(".live .board"), status(proof)].map((it) => it.boundingBox()),
    );
    expect(reply.y + reply.height - board.y).toBeLessThan(640);
    await proof.getByText("Choose your own sum").click();
    await proof.getByRole("combobox", { name: "Game 2" }).selectOption("Turning Turtles");
    await proof.getByRole("combobox", { name: "Game 3" }).selectOption("None");
    await proof.getByLabel("Start of game 1").fill("3");
    await proof.getByLabel("Start of game 2").fill("0 1 1");
    await proof.getByLabel("Start of game 2").press("Enter");
    await expect(status(proof)).toContainText("3 and 1, with nim-sum 2");
    await proof.getByRole("group", { name: "below 2" }).getByRole("button", { name: "1" }).click();
    for (let step = 0; step < 5; step++) await button(proof, "next").click();
    await expect(status(proof)).toContainText("So the mex is 2.");
    await expectNoSidewaysScroll(page);
    await expectAccessible(page, "#sprague-grundy-proof");
    await button(proof, "onward").click();
    await expect(proof).toHaveAttribute("data-position", "1,0,1,1");
  });
});
