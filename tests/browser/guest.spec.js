// The widgets in an ordinary mdBook, built by stock mdBook beside mdbook-katex.
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { copyOf } from "./support/books.js";
import { host, nimbook } from "./support/host.js";
import { buildWithMdbook, serveWithMdbook } from "./support/mdbook.js";
import { ROOT } from "./support/program.js";
import {
  button,
  counter,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  hurry,
  open,
  test,
  type,
  visit,
} from "./support/reader.js";

const OURS = "[data-widget], [data-nimbook]";

/** The ordinary book, with the widgets unless `order` is missing. */
function ordinary(order) {
  const folder = copyOf("ordinary");
  cpSync(join(ROOT, "node_modules/katex/dist"), join(folder, "src/katex"), { recursive: true });
  if (!order) return folder;
  nimbook("install", folder);
  const settings = join(folder, "book.toml");
  const table = "[preprocessor.katex]\n";
  writeFileSync(settings, readFileSync(settings, "utf8").replace(table, `${table}${order} = ["nimbook"]\n`));
  return folder;
}

let site;
const folders = {};
test.beforeAll(async () => {
  for (const order of ["before", "after", ""]) {
    const folder = ordinary(order);
    buildWithMdbook(folder);
    folders[`/${order || "plain"}/`] = join(folder, "book");
  }
  site = await host(folders);
});
test.afterAll(() => site.stop());
test.beforeEach(({ page }) => hurry(page));

async function playAll(page) {
  const game = page.locator("#first");
  await counter(game, 0, 2).click();
  await expect(game.getByRole("status")).toContainText("The computer took");
  await page.locator("#equal").getByRole("button", { name: /Lost/ }).click();
  await expect(page.getByText("Also tested by computer")).toBeVisible();
  await page.locator("[data-blank] input").fill("5");
  await expect(page.locator("[data-blank]")).toHaveAttribute("data-filled", "right");
  await button(page.locator("#a-game"), "next").click();
  await type(page.locator("#count"), "6");
  await expect(page.locator("#count")).toHaveAttribute("data-status", "right");
  await counter(page.locator("#find"), 0, 1).click();
  await button(page.locator("#find"), "check").click();
  await expect(page.locator("#find")).toHaveAttribute("data-status", "wrong");
  await page.locator("td [data-open]").click();
  await expect(page.locator(".opened")).toHaveAttribute("data-position", "1,2,3");
}

for (const order of ["before", "after"]) {
  test(`a nested chapter plays when mdbook-katex runs ${order}`, async ({ page }) => {
    await visit(page, `${site.url}${order}/games/nim.html`);
    await expect(page.locator("main > p .katex-html")).toHaveText(["3⊕4⊕5=2", "3⊕4=1"]);
    await expect(page.locator("#count .live .katex-html")).toHaveText("12⊕10");
    await expect(page.locator("pre .hljs-number").first()).toBeVisible();
    await expect(page.locator("#site-trouble")).toBeHidden();
    await playAll(page);
    await page.reload();
    await expect(page.locator("#count")).toHaveAttribute("data-status", "right");
  });
}

test("axe finds nothing in the widgets in any of the five colour schemes", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await visit(page, `${site.url}before/games/nim.html`);
  await expectAccessible(page, OURS);
  await playAll(page);
  await expectNoSidewaysScroll(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  const grounds = [];
  for (const theme of ["light", "rust", "coal", "navy", "ayu"]) {
    await page.evaluate(() => scrollTo(0, 0));
    await page.locator("#mdbook-theme-toggle").click();
    await page.locator(`#mdbook-theme-${theme}`).click();
    await page.keyboard.press("Escape");
    await expect(page.locator("html")).toHaveClass(new RegExp(theme));
    await expectAccessible(page, OURS);
    grounds.push(await page.locator("#first").evaluate((it) => getComputedStyle(it).backgroundColor));
  }
  expect(grounds.map((ground) => ground === "rgb(255, 255, 255)")).toEqual([true, true, false, false, false]);
});

test("the book's styles stay out of the widgets, and theirs out of the book", async ({ page }) => {
  const looks = async (book) => {
    await page.goto(`${site.url}${book}/start.html`, { waitUntil: "networkidle" });
    return page.locator("html, body, .page :not(script)").evaluateAll((all) =>
      all.map((it) => {
        const style = getComputedStyle(it);
        return [...style].map((name) => style.getPropertyValue(name)).join();
      }),
    );
  };
  expect(await looks("before")).toEqual(await looks("plain"));
  const game = await open(page, `${site.url}before/games/nim.html`, "first");
  await expect(game.locator(".live .board")).toHaveCSS("border-top-style", "none");
  await expect(game).toHaveCSS("font-size", "16px");
});

test("the arrows choose a counter inside a widget, and turn the page outside one", async ({ page }) => {
  const game = await open(page, `${site.url}before/games/nim.html`, "first");
  await counter(game, 2, 1).focus();
  for (const key of ["ArrowLeft", "s", "/", "?", "Enter"]) await page.keyboard.press(key);
  await expect(game).not.toHaveAttribute("data-position", "3,4,5");
  await expect(page.locator("#mdbook-searchbar")).toBeHidden();
  expect(page.url()).toContain("nim.html");
  await page.locator("main h1").evaluate(() => document.activeElement.blur());
  await page.keyboard.press("ArrowLeft");
  await page.waitForURL("**/games/index.html");
});

test("the print page plays on screen, and prints the figures", async ({ page }) => {
  await page.addInitScript(() => {
    window.print = () => undefined;
  });
  await visit(page, `${site.url}after/print.html`);
  await counter(page.locator("#halving"), 0, 5).click();
  await button(page.locator("#adding"), "next").click();
  await playAll(page);
  await expectAccessible(page, OURS);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#first .still")).toBeVisible();
  await expect(page.locator("#first .live")).toBeHidden();
});

test("a widget plays after search has marked its words, and from a folder", async ({ page }) => {
  for (const root of [`${site.url}before/`, `${pathToFileURL(folders["/before/"]).href}/`]) {
    const replay = await open(page, `${root}games/nim.html?highlight=first+Anna`, "a-game");
    await expect(page.locator("[data-widget] mark")).toHaveCount(0);
    await button(replay, "next").click();
    await expect(replay).toHaveAttribute("data-position", "2,2");
  }
});

test("without scripts the figures stand, and a page with no widget loads none of their code", async ({
  elsewhere,
  page,
}) => {
  const plain = await elsewhere({ javaScriptEnabled: false });
  await plain.goto(`${site.url}before/games/nim.html`);
  await expect(plain.locator("#first .still")).toBeVisible();
  site.sent.length = 0;
  await page.goto(`${site.url}after/start.html`, { waitUntil: "networkidle" });
  expect(site.sent.filter(({ path }) => path.includes("nimbook-widgets"))).toEqual([]);
});

test("mdbook serve builds once for a save", async ({ page }) => {
  const folder = ordinary("after");
  await serveWithMdbook(folder, async (url, log) => {
    await visit(page, `${url}games/nim.html`);
    appendFileSync(join(folder, "src/games/nim.md"), "\nAnd {{lost 7 7}}.\n");
    await expect(page.getByRole("button", { name: /^7, 7/ })).toBeVisible({ timeout: 60_000 });
    await page.locator("html[data-live]").waitFor();
    await playAll(page);
    expect(log().match(/Book building has started/g)).toHaveLength(2);
  });
});
