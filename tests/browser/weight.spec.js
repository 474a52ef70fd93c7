// The budgets that are not timings.
import { host } from "./support/host.js";
import { expect, test, visit } from "./support/reader.js";
import { buildStock, LESSONS, watchShifts, weigh, weighLessons } from "./support/weight.js";

test("every chapter is lighter than an empty mdBook, and the next one far lighter", async ({ browser }) => {
  const site = await host({ "/": process.env.NIMBOOK_SITE, "/stock/": buildStock() });
  const { stock, lessons } = await weighLessons(browser, site);
  site.stop();
  for (const { name, cold, warm, games } of lessons) {
    expect.soft(cold, name).toBeLessThanOrEqual(stock);
    // Part II's first chapter also fetches its games, which a reader of Part I is spared.
    expect.soft(warm - games, name).toBeLessThanOrEqual(0.15 * stock);
    expect.soft(games > 0, name).toBe(name === "take-away");
  }
});

test("with the offline copy in place, the step into Part II is as light as any other", async ({
  browser,
}) => {
  const site = await host({ "/": process.env.NIMBOOK_SITE, "/stock/": buildStock() });
  const page = await (await browser.newContext({ serviceWorkers: "allow" })).newPage();
  const stock = await weigh(page, site, "stock/index.html");
  await weigh(page, site, "challenge.html");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(await weigh(page, site, "take-away.html")).toBeLessThanOrEqual(0.15 * stock);
  site.stop();
});

test("nothing moves while the widgets come alive", async ({ page }) => {
  // Tall enough for a whole chapter, since only what is on the screen counts as shifting.
  await page.setViewportSize({ width: 360, height: 16_000 });
  await watchShifts(page);
  for (const name of ["index", "play", ...LESSONS]) {
    await visit(page, `${name}.html`);
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    expect.soft(await page.evaluate(() => window.shifted), name).toBe(0);
  }
});
