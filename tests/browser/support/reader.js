// What a reader can do, and the checks that hold in every test.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { ROOT } from "./program.js";

export { expect };

export const PAGES = [...readFileSync(`${ROOT}/src/SUMMARY.md`, "utf8").matchAll(/\(([\w-]+)\.md\)/g)].map(
  (link) => link[1],
);

/** Fails any test in which a script throws or a request leaves the site. A failed test shows the console. */
export const test = base.extend({
  page: async ({ page }, use, info) => {
    const faults = [];
    const logged = [];
    page.on("console", (message) => logged.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|data:|blob:|file:)/.test(request.url())) faults.push(request.url());
    });
    await use(page);
    if (info.status !== info.expectedStatus)
      console.log(`The console of “${info.title}”:`, logged.slice(-10));
    expect(faults).toEqual([]);
  },
  /** Opens a page on somebody else's computer, which is closed after the test. */
  elsewhere: async ({ browser }, use) => {
    const pages = [];
    await use(async (options = { reducedMotion: "reduce" }) => {
      const page = await (await browser.newContext(options)).newPage();
      pages.push(page);
      return page;
    });
    await Promise.all(pages.map((page) => page.context().close()));
  },
});

/** Opens a page, and waits until all its widgets respond. */
export async function visit(page, address) {
  await page.goto(address);
  await page.locator("html[data-live]").waitFor();
}

export async function open(page, address, id) {
  await visit(page, address);
  return page.locator(`#${id}[data-ready]`);
}

/** Makes the computer's pauses pass at once. */
export function hurry(page) {
  return page.addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = (then, pause) => wait(then, Math.min(pause ?? 0, 5));
  });
}

export const button = (widget, action) => widget.locator(`[data-action=${action}]`);
export const counter = (widget, heap, take) => widget.locator(`[data-heap="${heap}"][data-take="${take}"]`);
export const status = (widget) => widget.getByRole("status").first();
export const heapsOf = async (widget) => (await widget.getAttribute("data-position")).split(",").map(Number);

export async function type(widget, numbers) {
  await widget.getByRole("textbox").fill(numbers);
  await widget.getByRole("textbox").press("Enter");
}

export async function expectAccessible(page, part = "html") {
  // Whatever has scrolled half under the top bar would count as too small a target.
  await page.evaluate(() => window.scrollTo(0, 0));
  const { violations } = await new AxeBuilder({ page })
    .include(part)
    // Both save time only: the book's pages have no frames, and what passes need not be described.
    .setLegacyMode()
    .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })
    .analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  const spare = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
  expect(await page.evaluate(spare)).toBe(0);
}
