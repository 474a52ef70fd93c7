// What a reader waits for after a move, beside a bare page that toggles one checkbox.
import { setTimeout as sleep } from "node:timers/promises";
import { ms, quantile, times } from "./figures.js";
import { onSlowPhone } from "./phone.js";

const MOVES = 60;
/** How long a finger or a key is held down, and how long the page then has to come to rest. */
const [HELD, RESTING] = [80, 600];
/** The browser reports no event that is painted sooner. */
const SHORTEST = 16;

/** Each gets ready at a control, and gives the press to be timed. */
const INPUTS = {
  async mouse(page, _, control) {
    await control.hover();
    return async () => {
      await page.mouse.down();
      await sleep(HELD);
      await page.mouse.up();
    };
  },
  async touch(_, tools, control) {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    return async () => {
      await tools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await sleep(HELD);
      await tools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
  },
  async keyboard(page, _, control) {
    await control.focus();
    return () => page.keyboard.press("Space", { delay: HELD });
  },
};

/** Two people take one counter each time, so every press is a move and a redraw. */
const game = (heaps) => ({
  async open(page, site) {
    await page.goto("about:blank");
    await page.goto(`${site.url}play.html#heaps=${heaps}&opponent=person`);
    await page.locator("html[data-live]").waitFor();
  },
  presses: heaps.length * Math.min(...heaps),
  control: (press) => `#board [data-heap="${press % heaps.length}"][data-take="1"]`,
  state: (page) => page.locator("#board").getAttribute("data-position"),
});

const BARE = {
  open: (page) =>
    page.setContent(
      '<!doctype html><meta name="viewport" content="width=device-width"><input type="checkbox">',
    ),
  presses: MOVES,
  control: () => "input",
  state: (page) => page.locator("input").isChecked(),
};

function watchPaints(durationThreshold) {
  window.paints = [];
  new PerformanceObserver((list) => {
    for (const event of list.getEntries()) if (event.interactionId) window.paints.push(event.duration);
  }).observe({ type: "event", durationThreshold });
}

/** For each press, the time from input to paint, and all the main thread's work until it rests. */
export function timePresses(browser, site, subject, input, moves = MOVES) {
  const measure = async (page, tools) => {
    await tools.send("Performance.enable");
    const worked = async () =>
      1000 *
      (await tools.send("Performance.getMetrics")).metrics.find((it) => it.name === "TaskDuration").value;
    const [paints, work] = [[], []];
    for (let move = 0; move < moves; move++) {
      if (move % subject.presses === 0) {
        await subject.open(page, site);
        await page.evaluate(watchPaints, SHORTEST);
      }
      const state = await subject.state(page);
      const press = await INPUTS[input](page, tools, page.locator(subject.control(move % subject.presses)));
      await sleep(RESTING / 2);
      const before = await worked();
      await press();
      await sleep(RESTING);
      work.push((await worked()) - before);
      paints.push(Math.max(SHORTEST, ...(await page.evaluate(() => window.paints.splice(0)))));
      if (state === (await subject.state(page))) throw new Error(`A press by ${input} did nothing.`);
    }
    return { paints, work };
  };
  return onSlowPhone(browser, measure, { hasTouch: input === "touch" });
}

export const SUBJECTS = {
  "Bare page": BARE,
  "(3, 4, 5)": game([3, 4, 5]),
  "Largest board": game(Array(8).fill(31)),
};

export async function* moving(browser, site) {
  for (const input of Object.keys(INPUTS)) {
    let bare;
    for (const [name, subject] of Object.entries(SUBJECTS)) {
      const { paints, work } = await timePresses(browser, site, subject, input);
      const [worked, isTarget] = [quantile(work, 0.5), name === "Largest board"];
      bare ??= worked;
      yield [
        `${name}, ${input}: work, median`,
        `${ms(worked)}, ${times(worked, bare)}`,
        isTarget ? "4 ×" : "",
      ];
      yield [
        `${name}, ${input}: input to paint, 95th percentile`,
        ms(quantile(paints, 0.95)),
        isTarget ? "50 ms" : "",
      ];
    }
  }
}
