// How many bytes a page costs, beside an empty stock mdBook.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "./host.js";
import { ROOT } from "./program.js";

/** The numbered chapters, in order. */
export const LESSONS = [
  ...readFileSync(`${ROOT}/src/SUMMARY.md`, "utf8").matchAll(/^- .*\(([\w-]+)\.md\)/gm),
].map((link) => link[1]);

export const total = (files) => files.reduce((sum, file) => sum + file.bytes, 0);

export function buildStock() {
  const folder = scratch();
  execFileSync("mdbook", ["init", folder, "--title", "Empty", "--ignore", "none"], { stdio: "pipe" });
  execFileSync("mdbook", ["build", folder], { stdio: "pipe" });
  return join(folder, "book");
}

/** The compressed bytes sent for a page, until its fonts are in and every widget is live. Icons are left out. */
export async function weigh(page, site, path) {
  site.sent.length = 0;
  await page.goto(site.url + path);
  if (!path.startsWith("stock")) await page.locator("html[data-live]").waitFor();
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
  return total(site.sent.filter((file) => !file.path.includes("favicon")));
}

/** Each lesson's bytes with a cold cache and with only the page before it cached, and the files that it loads. */
export async function weighLessons(browser, site) {
  let reader;
  const weighCold = async (path) => {
    await reader?.close();
    reader = await browser.newPage({ serviceWorkers: "block" });
    return weigh(reader, site, path);
  };
  const stock = await weighCold("stock/index.html");
  const assign = await weighCold("assign.html");
  await weighCold("index.html");
  const lessons = [];
  for (const name of LESSONS) {
    const warm = await weigh(reader, site, `${name}.html`);
    const cold = await weighCold(`${name}.html`);
    lessons.push({ name, cold, warm, files: site.sent.map((file) => file.path) });
  }
  await reader.close();
  return { stock, lessons, assign };
}

/** Adds up every layout shift from now on, in `window.shifted`. */
export function watchShifts(page) {
  return page.addInitScript(() => {
    window.shifted = 0;
    new PerformanceObserver((list) => {
      for (const shift of list.getEntries()) window.shifted += shift.value;
    }).observe({ type: "layout-shift", buffered: true });
  });
}
