// A visitor with a question for the search dialog.
import { buildBook, host } from "./support/host.js";
import { POSITIONS, QUESTIONS } from "./support/questions.js";
import { expect, expectAccessible, test, visit } from "./support/reader.js";

const SCRIPT = /assets\/search-/;
const status = (page) => page.getByRole("dialog").getByRole("status");

async function openSearch(page, address = "glossary.html") {
  await visit(page, address);
  await page.locator("#site-find").click();
  await expect(status(page)).toBeEmpty();
}

/** The addresses of the results, in their order. */
async function search(page, query) {
  await page.getByRole("searchbox").fill(query);
  return page.evaluate(() =>
    [...document.querySelectorAll("dialog a")].map((link) => decodeURI(link.getAttribute("href"))),
  );
}

test("a question in plain words finds its section first, and a position is offered to the solver", async ({
  page,
}) => {
  await openSearch(page);
  for (const [question, ...right] of QUESTIONS) {
    const first = (await search(page, question))[0]?.replace(".html?found", "");
    const isRight = right.some((place) => first === place || first?.startsWith(`${place}#`));
    expect.soft(isRight, `${question} → ${first}`).toBe(true);
  }
  for (const [query, fragment] of POSITIONS) {
    const offered = (await search(page, query))[0]?.match(/^solve\.html#(.*)/)?.[1];
    expect.soft(offered, query).toBe(fragment);
  }
});

test("accents, letter case, apostrophes and scripts make no difference, and text stays text", async ({
  page,
}) => {
  const chapters = {
    ru: "Ёжик берёт СПИЧКИ из кучки.",
    zh: "尼姆游戏的必胜策略是让异或和为零。",
    other: "策划与省略，游泳与戏剧。",
    eu: "Die Straße, Łódź, ΛΌΓΟΣ, l’échiquier, мʼяч: `<img src=x>`",
  };
  const book = buildBook(chapters, { "book.toml": '[book]\ntitle = "Small"\nlanguage = "ru"\n' });
  const site = await host({ "/": book });
  await openSearch(page, `${site.url}ru.html`);
  const queries = {
    ru: ["спички", "ежик", "КУЧКА"],
    zh: ["策略", "游戏", "必胜策略是什么"],
    eu: ["STRASSE", "lodz", "λογος", "l'echiquier", "м'яч", "<img"],
  };
  for (const [name, words] of Object.entries(queries))
    for (const word of words)
      expect.soft((await search(page, word))[0], word).toBe(`${name}.html?found#${name}`);
  await expect(page.getByRole("dialog")).toContainText("<img src=x>");
  // This book has no solver.
  expect(await search(page, "3 4 5")).toEqual([]);
  await expect(status(page)).toContainText("Nothing was found");
  site.stop();
});

test("search loads only when opened, says so, and keeps Enter", async ({ page }) => {
  const held = [];
  await page.route(SCRIPT, (route) => held.push(route));
  await visit(page, "glossary.html");
  expect(held).toEqual([]);
  await page.keyboard.press("/");
  await page.keyboard.type("who wins 1 3 5 7 if the last match loses?\n");
  await expect(status(page)).toContainText("Loading");
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(page.locator("#solver[data-ready]")).toHaveAttribute("data-outcome", "lost");
  await expect(page.getByLabel("Ending")).toHaveValue("misere");
});

test("a failed load is tried again, and the keyboard reaches the results", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.route(SCRIPT, (route) => route.abort(), { times: 1 });
  await visit(page, "glossary.html");
  await page.locator("#site-find").click();
  await expect(status(page)).toContainText("could not load");
  await page.getByRole("searchbox").fill("marienbad 1 3 5 7");
  const second = page.getByRole("dialog").getByRole("link").nth(1);
  const address = await second.evaluate((link) => link.href);
  await expectAccessible(page, "dialog");
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(address);
});
