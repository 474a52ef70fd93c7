// A teacher opening a class that has had thirty assignments.
import { exercisesOf } from "../browser/support/pupil.js";
import { LESSONS } from "../browser/support/weight.js";
import { median, ms, times } from "./figures.js";
import { madeUpForm, madeUpNames } from "./marking.js";

const ASSIGNMENTS = 30;

/** From the start of loading to the grid, with the longest time for which the page was busy. */
function timeOpening() {
  window.timed = new Promise((done) => {
    let [last, longest] = [performance.now(), 0];
    const frame = () => {
      const now = performance.now();
      [longest, last] = [Math.max(longest, now - last), now];
      // One more frame takes in the grid's layout.
      if (!document.querySelector(".grid.term")) return setTimeout(frame);
      requestAnimationFrame(() =>
        setTimeout(() =>
          done({ time: performance.now(), longest: Math.max(longest, performance.now() - now) }),
        ),
      );
    };
    frame();
  });
}

function forgetMarks() {
  return new Promise((done) => {
    indexedDB.open("nimbook:/:").onsuccess = ({ target }) => {
      const transaction = target.result.transaction("records", "readwrite");
      transaction.objectStore("records").delete(IDBKeyRange.bound("worked-out/", "worked-out/~"));
      transaction.oncomplete = done;
    };
  });
}

function storedCharacters() {
  return new Promise((done) => {
    indexedDB.open("nimbook:/:").onsuccess = ({ target }) => {
      const request = target.result.transaction("records").objectStore("records").getAll();
      request.onsuccess = () => done(request.result.join("").length);
    };
  });
}

/** Sets each assignment a chapter to read and up to eight of its exercises, and every third a written answer. */
async function setTerm(page) {
  const links = [];
  for (let week = 0; week < ASSIGNMENTS; week++) {
    const chapter = LESSONS[2 + (week % (LESSONS.length - 2))];
    const exercises = exercisesOf(chapter).slice(0, 8);
    for (const field of [`read:${chapter}.html`, ...exercises.map(({ id }) => `exercise:${id}`)])
      await page.locator(`[name="${field}"]`).dispatchEvent("click");
    if (week % 3 === 0)
      await page
        .locator('[name^="written:"]')
        .nth(week / 3)
        .dispatchEvent("click");
    await page.getByLabel("Title", { exact: true }).fill(`Week ${week + 1}`);
    await page.getByRole("button", { name: "Store it now" }).click();
    links.push(await page.getByLabel("The link for your class").inputValue());
    await page.getByRole("button", { name: "Set another assignment" }).click();
  }
  return links;
}

export async function* term(browser, site) {
  const results = [];
  for (const size of [200, 2000]) {
    const context = await browser.newContext({ serviceWorkers: "block" });
    const [page, names] = [await context.newPage(), madeUpNames(size)];
    page.setDefaultTimeout(300_000);
    const file = (name, buffer) => ({ name, mimeType: "text/csv", buffer });
    await page.goto(`${site.url}assign.html`);
    await page.locator("html[data-live]").waitFor();
    await page.getByLabel("Name of a new class").fill("Year 9");
    await page.keyboard.press("Enter");
    const links = await setTerm(page);
    await page.getByRole("link", { name: "The students and marks" }).click();
    await page.getByLabel("Choose a class list").setInputFiles(file("list.csv", Buffer.from(names)));
    await page.getByRole("button", { name: "That is right" }).click();
    for (const [week, link] of links.entries()) {
      await page.getByLabel("Choose hand-ins").setInputFiles(file(`${week}.csv`, madeUpForm(link, names)));
      await page.getByText(`“${week}.csv”: ${size} new`).waitFor();
    }
    await page.locator(".grid.term").waitFor();
    const opening = async (runs, prepare) => {
      let busiest = 0;
      const time = await median(runs, async () => {
        await prepare?.();
        const fresh = await context.newPage();
        await fresh.addInitScript(timeOpening);
        await fresh.goto(address);
        const { time, longest } = await fresh.evaluate(() => window.timed);
        busiest = Math.max(busiest, longest);
        await fresh.close();
        return time;
      });
      return { time, busiest };
    };
    const address = page.url();
    await page.goto(`${site.url}notices.txt`);
    const [usual, afresh] = [await opening(5), await opening(1, () => page.evaluate(forgetMarks))];
    results.push({ ...usual, afresh, stored: await page.evaluate(storedCharacters) });
    await context.close();
  }
  const [small, large] = results;
  yield ["Opening a term of 30 assignments for 200", ms(small.time), "2 s"];
  yield ["The same for 2,000", `${ms(large.time)}, ${times(large.time, small.time)}`, "12 ×"];
  yield ["Longest pause while opening them", `${ms(small.busiest)} and ${ms(large.busiest)}`, "200 ms"];
  const both = (figure) => results.map(figure).join(" and ");
  yield ["The same, when a new edition must mark them again", both(({ afresh }) => ms(afresh.time)), ""];
  yield ["Longest pause while it does", both(({ afresh }) => ms(afresh.busiest)), "200 ms"];
  yield ["Millions of characters stored", both(({ stored }) => (stored / 1e6).toFixed(1)), ""];
}
