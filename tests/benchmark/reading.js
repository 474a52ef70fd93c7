// A reader on a cheap phone and a school network.
import { LESSONS, total, watchShifts, weighLessons } from "../browser/support/weight.js";
import { kB, ms, quantile, times } from "./figures.js";

async function onSlowPhone(browser, act) {
  const context = await browser.newContext({
    serviceWorkers: "block",
    viewport: { width: 360, height: 740 },
  });
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 93_750,
  });
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const result = await act(page);
  await context.close();
  return result;
}

/** It is told only once the script that wakes some widgets has returned, so that a click can be answered. */
function noteLive() {
  new MutationObserver(() => {
    window.allLive = performance.now();
    window.live ??= window.allLive;
  }).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
}

/** Times each click, with the press before it, from the window's first listener to its last. */
function timeClicks() {
  let [start, spent] = [0, 0];
  window.clicks = [];
  const begin = () => {
    start = performance.now();
  };
  for (const type of ["mousedown", "click"]) addEventListener(type, begin, true);
  addEventListener("mousedown", () => {
    spent = performance.now() - start;
  });
  addEventListener("click", () => {
    window.clicks.push(spent + performance.now() - start);
    spent = 0;
  });
}

/** Two people take one counter each time, so every press is a move and a redraw. */
function timeGame(browser, site, press) {
  return onSlowPhone(browser, async (page) => {
    await page.goto(`${site.url}play.html#heaps=${Array(8).fill(31)}&opponent=person`);
    await page.locator("html[data-live]").waitFor();
    await page.evaluate(timeClicks);
    for (let move = 0; move < 100; move++)
      await press(page.locator(`#board [data-heap="${move % 8}"][data-take="1"]`));
    return page.evaluate(() => window.clicks);
  });
}

/** Pools five games, since the 95th percentile of one rests on five presses. */
async function pressTimes(browser, site, press) {
  const presses = [];
  for (let game = 0; game < 5; game++) presses.push(...(await timeGame(browser, site, press)));
  return presses;
}

export async function* reading(browser, site) {
  const { stock, lessons } = await weighLessons(browser, site);
  const [heaviest] = lessons.toSorted((a, b) => b.cold - a.cold);
  const [next] = lessons.toSorted((a, b) => b.warm - a.warm);
  yield ["Empty stock page", kB(stock), ""];
  yield [
    `Heaviest chapter (${heaviest.name})`,
    `${kB(heaviest.cold)}, ${times(heaviest.cold, stock)}`,
    "1.0 ×",
  ];
  yield [`Heaviest next chapter (${next.name})`, `${kB(next.warm)}, ${times(next.warm, stock)}`, "0.15 ×"];

  // In turns, so that a busy moment of the computer slows both.
  const [loads, lives, allLives, shifts] = [[], [], [], []];
  for (let run = 0; run < 11; run++) {
    await onSlowPhone(browser, async (page) => {
      await page.goto(`${site.url}stock/index.html`);
      loads.push(await page.evaluate(() => performance.getEntriesByType("navigation")[0].loadEventStart));
    });
    await onSlowPhone(browser, async (page) => {
      await watchShifts(page);
      await page.addInitScript(noteLive);
      await page.goto(`${site.url}${heaviest.name}.html`);
      await page.locator("html[data-live]").waitFor();
      shifts.push(await page.evaluate(() => window.shifted));
      lives.push(await page.evaluate(() => window.live));
      allLives.push(await page.evaluate(() => window.allLive));
    });
  }
  const [loaded, live] = [quantile(loads, 0.5), quantile(lives, 0.5)];
  yield ["Stock page's load event", ms(loaded), ""];
  yield ["First widget responds, heaviest chapter", `${ms(live)}, ${times(live, loaded)}`, "1.25 ×"];
  yield ["Last widget responds", ms(quantile(allLives, 0.5)), ""];
  yield ["Layout shift", Math.max(...shifts), 0];

  const clicks = await pressTimes(browser, site, (counter) => counter.click({ delay: 200 }));
  yield ["Click on the largest board, median", ms(quantile(clicks, 0.5)), ""];
  yield ["Click on the largest board, 95th percentile", ms(quantile(clicks, 0.95)), "16 ms"];
  const keys = await pressTimes(browser, site, (counter) => counter.press("Space", { delay: 200 }));
  yield ["The same by keyboard, with layout, 95th percentile", ms(quantile(keys, 0.95)), ""];

  const keeper = await (await browser.newContext()).newPage();
  await keeper.goto(`${site.url}${LESSONS[0]}.html`);
  await keeper.locator("html[data-live]").waitFor();
  site.sent.length = 0;
  await keeper.waitForFunction(() => navigator.serviceWorker.controller);
  yield ["Offline copy, fetched afterwards", kB(total(site.sent)), ""];
}
