// A teacher marking all of Part I for a large class.
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { NIMBOOK } from "../browser/support/program.js";
import { LESSONS } from "../browser/support/weight.js";
import { median, ms, times } from "./figures.js";

const word = (number) => [...String(number).padStart(3, "0")].map((digit) => "bdfgklmnrs"[digit]).join("a");

export const madeUpNames = (size) =>
  Array.from({ length: size }, (_, number) => `${word(number % 97)} ${word(number)}ő`).join("\n");

export const madeUpForm = (link, input) =>
  execFileSync(join(dirname(NIMBOOK), "examples/made_up_class"), [link], { input, maxBuffer: 1 << 26 });

/** From the files' arrival to the grid, with the longest time for which the page was busy. */
function timeMarking() {
  window.timed = new Promise((done) => {
    let [start, last, longest] = [0, 0, 0];
    const frame = () => {
      const now = performance.now();
      [longest, last] = [Math.max(longest, now - last), now];
      if (/^[1-9]\d* marked, 0 missing/.test(document.querySelector(".summary")?.textContent))
        done({ time: now - start, longest });
      else setTimeout(frame);
    };
    document.querySelector("[name=hand-ins]").addEventListener("change", () => {
      start = performance.now();
      last = start;
      setTimeout(frame);
    });
  });
}

export async function* marking(browser, site) {
  const teacher = async (address) => {
    const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
    await page.goto(address);
    await page.locator("html[data-live]").waitFor();
    return page;
  };
  const form = await teacher(`${site.url}assign.html`);
  for (const name of LESSONS.slice(0, LESSONS.indexOf("challenge") + 1))
    await form.locator(`[name="chapter:${name}.html"]`).check();
  const link = await form.getByLabel("The link for your class").inputValue();

  const results = [];
  for (const size of [300, 3000]) {
    const names = madeUpNames(size);
    const buffer = madeUpForm(link, names);
    let busiest = 0;
    const time = await median(3, async () => {
      const page = await teacher(link.replace("homework", "mark"));
      await page
        .getByLabel("Choose a class list")
        .setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer: Buffer.from(names) });
      await page.locator(".missing").waitFor();
      await page.evaluate(timeMarking);
      await page
        .getByLabel("Choose hand-ins")
        .setInputFiles({ name: "form.csv", mimeType: "text/csv", buffer });
      const { time, longest } = await page.evaluate(() => window.timed);
      busiest = Math.max(busiest, longest);
      await page.context().close();
      return time;
    });
    results.push({ time, busiest });
  }
  const [small, large] = results;
  yield ["Marking Part I for 300", ms(small.time), "2 s"];
  yield ["The same for 3,000", `${ms(large.time)}, ${times(large.time, small.time)}`, "12 ×"];
  yield ["Longest pause while marking 3,000", ms(large.busiest), ""];
}
