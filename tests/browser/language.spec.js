// The course's every widget in a made-up language, which has no Latin letters.
import { readdirSync, readFileSync } from "node:fs";
import { parse, stringify } from "smol-toml";
import { buildBook, host } from "./support/host.js";
import { ROOT } from "./support/program.js";
import { expect, hurry, PAGES, test, visit } from "./support/reader.js";

const read = (path) => readFileSync(`${ROOT}/${path}`, "utf8");
const greek = (letter) => String.fromCharCode(0x3b1 + ((letter.toLowerCase().charCodeAt(0) - 97) % 24));
const translate = (text) => text.replace(/\{\w+\}|[a-z]/gi, (found) => (found[1] ? found : greek(found)));

/** A value with each text in it changed, if it is under one of these keys. */
function mapTexts(value, change, keys, isText = !keys) {
  if (typeof value === "string") return isText ? change(value) : value;
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change, keys, isText));
  if (typeof value !== "object") return value;
  const entries = Object.entries(value);
  return Object.fromEntries(
    entries.map(([key, it]) => [key, mapTexts(it, change, keys, keys?.includes(key))]),
  );
}

function madeUpBook() {
  const sources = ["widgets/words", "classroom/words"].flatMap((folder) =>
    readdirSync(`${ROOT}/${folder}`, { recursive: true }).map((file) => `${folder}/${file}`),
  );
  const words = parse(
    sources
      .filter((file) => file.endsWith(".toml") && !file.endsWith("built.toml"))
      .map(read)
      .join("\n"),
  );
  const { skills } = mapTexts(parse(read("syllabus.toml")), translate, ["title"]);
  const files = {
    "book.toml": '[book]\ntitle = "Βιβλίο"\nlanguage = "xx"\n',
    "words/xx.toml": stringify(mapTexts(words, translate)),
    "syllabus.toml": stringify({ skills }),
    "src/SUMMARY.md": PAGES.map((name) => `- [${translate(name)}](${name}.md)\n`).join(""),
  };
  const authors = ["title", "say", "end", "ask", "why", "hint", "names", "description"];
  let count = 0;
  const reworded = (block) =>
    mapTexts(
      mapTexts(block, () => `λ ${count++}`, block.kind === "written" ? [...authors, "answer"] : authors),
      translate,
      ["players", "winner", "flawless", "options", "right"],
    );
  for (const name of PAGES) {
    const blocks = [...read(`src/${name}.md`).matchAll(/^```([\w-]+)\n(id = .*?)^```/gms)].map(
      ([, kind, body]) => `\`\`\`${kind}\n${stringify(reworded(parse(body)))}\n\`\`\``,
    );
    files[`src/${name}.md`] = [`# ${translate(name)}`, "{{minutes 5}} {{19 20 misere}}", ...blocks].join(
      "\n\n",
    );
  }
  return buildBook({}, files);
}

/** Runs in the page: every Latin word that is shown or announced, outside the fields for codes and links. */
function latinWords() {
  const texts = [getComputedStyle(document.documentElement).getPropertyValue("--loading")];
  for (const element of document.querySelectorAll("body *:not(script, style, textarea)")) {
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "data-loading"])
      texts.push(element.getAttribute(name) ?? "");
    for (const part of ["::before", "::after"])
      texts.push(getComputedStyle(element, part).content.match(/^"(.*?)"/)?.[1] ?? "");
  }
  return [...new Set(texts.filter((text) => /[a-z]{2}/i.test(text)))];
}

test("a book in another language has no English left, before play or during it", async ({ page }) => {
  test.slow();
  const site = await host({ "/": madeUpBook() });
  await hurry(page);
  let widgets = 0;
  for (const name of PAGES) {
    await visit(page, `${site.url}${name}.html`);
    expect.soft(await page.evaluate(latinWords), name).toEqual([]);
    widgets += await page.locator("[data-widget]").count();
    await page.evaluate(() => {
      const usual = ["[data-take]", "[data-action=pick]", "[type=submit]", "[data-action=next]"];
      for (const widget of document.querySelectorAll("[data-widget]"))
        for (const control of [...usual, ...Array(3).fill("[data-action=hint]")])
          widget.querySelector(`.live button${control}`)?.click();
      document.querySelector("[data-open]").click();
    });
    expect.soft(await page.evaluate(latinWords), `${name}, in play`).toEqual([]);
  }
  await page.goto(`${site.url}print.html`);
  expect(await page.evaluate(latinWords)).toEqual([]);
  expect(widgets).toBeGreaterThan(150);
  site.stop();
});

test("a page from the right has nothing over its words, and binary digits in their order", async ({
  page,
}) => {
  const chapter = '```game\nid = "game"\nstart = [1, 2]\n```\n\n```solve\nid = "solver"\nstart = [3, 4]\n```';
  const settings = '[book]\ntitle = "Small"\nlanguage = "ar"\n';
  const site = await host({ "/": buildBook({ one: chapter }, { "book.toml": settings }) });
  await visit(page, `${site.url}one.html`);
  const leftToRight = [
    ["main", "#site-contents"],
    ["#game .enlarge", "#game .live .head b"],
    ["#solver .live .columns :text-is('2')", "#solver .live .columns :text-is('1')"],
  ];
  for (const pair of leftToRight) {
    const [left, right] = await Promise.all(pair.map((it) => page.locator(it).first().boundingBox()));
    expect.soft(left.x + left.width, pair[0]).toBeLessThanOrEqual(right.x + 1);
  }
  site.stop();
});
