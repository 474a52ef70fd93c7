// Examples in a frame on another site.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { host, scratch } from "./support/host.js";
import { button, counter, expect, expectAccessible, hurry, open, test, visit } from "./support/reader.js";

/** Opens a page on another origin that holds this HTML, and gives its first frame. */
async function onBlog(page, html, use) {
  const folder = scratch();
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html><meta charset="utf-8"><body style="margin: 0">${html}`,
  );
  const blog = await host({ "/": folder });
  try {
    await page.goto(blog.url);
    const frame = page.frameLocator("iframe");
    await frame.locator("html[data-live]").waitFor();
    await use(frame);
  } finally {
    blog.stop();
  }
}

async function codeFor(page, widget) {
  await widget.getByRole("link", { name: "Embed this" }).click();
  await page.waitForURL("**/embed/**");
  await page.locator("html[data-live]").waitFor();
  return page.getByLabel("The code for a frame").inputValue();
}

const overflow = (frame) =>
  frame
    .locator("html")
    .evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);

test.beforeEach(({ page }) => hurry(page));

test("the code from “Embed this” plays on another site, fits a phone too, and leads back", async ({
  page,
  baseURL,
}) => {
  const code = await codeFor(page, await open(page, "rules.html", "anna-and-bela"));
  await expectAccessible(page);
  await page.getByRole("button", { name: "Copy the code" }).click();
  await expect(page.locator("#embed-offer [role=status]")).not.toBeEmpty();
  for (const width of [900, 340]) {
    await page.setViewportSize({ width, height: 800 });
    await onBlog(page, code, async (frame) => {
      const replay = frame.locator("#anna-and-bela");
      await button(replay, "next").click();
      await expect(replay).toHaveAttribute("data-position", "1,4,5");
      await expect.poll(() => overflow(frame)).toEqual([0, 0]);
      await expect(frame.getByText("Copy the code")).toBeHidden();
      const [book] = await Promise.all([
        page.waitForEvent("popup"),
        frame.getByRole("link", { name: /The rules/ }).click(),
      ]);
      await book.waitForURL(`${baseURL}rules.html#anna-and-bela`);
    });
  }
});

test("a game is embedded as its address has it, and keeps its own address", async ({ page }) => {
  const code = await codeFor(page, await open(page, "play.html#game=kayles&heaps=1,11", "board"));
  await onBlog(page, code.replace("board.html", "play.html"), async (frame) => {
    const game = frame.locator("[data-widget]");
    await expect(game).toHaveAttribute("data-position", "1,11");
    await game.locator("button.pin:enabled").first().click();
    await expect.poll(() => page.frames()[1].url()).toMatch(/embed\/play\.html#.*past=/);
  });
});

test("a frame that may not store anything plays without a word about it", async ({ page, baseURL }) => {
  for (const id of ["ladder", "play"]) {
    await onBlog(
      page,
      `<iframe sandbox="allow-scripts" width="600" height="600" src="${baseURL}embed/${id}.html"></iframe>`,
      async (frame) => {
        if (id === "ladder") await button(frame, "begin").first().click();
        await counter(frame, 0, 1).click();
        await expect(frame.getByText(/The computer took/)).toBeVisible();
        await expect(frame.locator("#site-notices *, .unkept")).toHaveCount(0);
      },
    );
  }
});

// Chromium has room for about 120 WebAssembly memories in a tab, and is slow to free those of pages it has left.
const TABS = 5;
for (let tab = 0; tab < TABS; tab++) {
  test(`every example starts on its own page, and stores nothing (${tab + 1} of ${TABS})`, async ({
    page,
  }) => {
    const pages = readdirSync(join(process.env.NIMBOOK_SITE, "embed"));
    expect(pages.length).toBeGreaterThan(100);
    for (const name of pages.filter((_, place) => place % TABS === tab)) {
      await visit(page, `embed/${name}`);
      const state = await page.evaluate(() => {
        const widget = document.querySelector("[data-widget]");
        widget.querySelector("[data-action=pick], [data-action=next], [data-take]")?.click();
        return [widget.matches(".playable [data-ready]"), localStorage.length];
      });
      expect(state, name).toEqual([true, 0]);
    }
  });
}
