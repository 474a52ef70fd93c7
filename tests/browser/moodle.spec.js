// A SCORM package, run under a model of what Moodle's player does.
import { join } from "node:path";
import { nimbook, scratch } from "./support/host.js";
import { Moodle } from "./support/moodle.js";
import { ROOT } from "./support/program.js";
import { exercisesOf, solve } from "./support/pupil.js";
import { test as base, button, expect, open } from "./support/reader.js";

const EXERCISES = exercisesOf("rules");
const UNSENT = "has not reached the learning platform";

/** Makes the page's next assignments and attempts depend on `chance` alone. */
const fixChance = (page, chance) => page.addInitScript(`Math.random = () => ${chance}`);

/** Sets a chapter as homework, and gives the teacher's link. */
async function assign(browser, chapter) {
  const page = await browser.newPage({ baseURL: process.env.NIMBOOK_URL });
  await fixChance(page, 0.5);
  const form = await open(page, "assign.html", "new-assignment");
  await form.getByLabel(chapter).check();
  const link = await form.getByLabel("The link for your class").inputValue();
  await page.close();
  return link;
}

function pack(link) {
  const zip = join(scratch(), "package.zip");
  nimbook("pack", "scorm", ROOT, "--assignment", link, "--out", zip);
  return zip;
}

const test = base.extend({
  homework: [
    async ({ browser }, use) => {
      const link = await assign(browser, "2. The rules");
      await use({ link, zip: pack(link) });
    },
    { scope: "worker" },
  ],
  moodle: async ({ homework }, use) => {
    const moodle = new Moodle();
    await moodle.start();
    moodle.upload(homework.zip);
    await use(moodle);
    moodle.stop();
  },
});
test.use({ reducedMotion: "reduce" });

const launchIn = (page) => page.frameLocator("iframe");

/** Enters the activity and opens its chapter. */
async function enter(page, moodle, query = "", chapter = "2. The rules") {
  await page.goto(`${moodle.url}?${query}`);
  await page.evaluate(() => window.scrollTo(0, 140));
  const book = launchIn(page).frameLocator("iframe");
  await expect(book.locator(".who")).toContainText("Kővári, Éva");
  await book.locator("#my-homework").getByRole("link", { name: chapter }).click();
  await book.locator("html[data-live]:not(:has(#my-homework))").waitFor();
  return book;
}

async function leave(page) {
  await page.evaluate(() => window.leave());
  expect(await page.evaluate(() => window.refused)).toEqual([]);
}

async function solveAll(book, exercises) {
  for (const exercise of exercises) await solve(book, exercise);
}

async function giveUp(book) {
  for (const { id } of EXERCISES) {
    const widget = book.locator(`#${id}`);
    for (const action of ["hint", "hint", "hint", "forfeit"]) await button(widget, action).press("Enter");
  }
}

/** The positions of the exercises whose numbers are the student's own. */
const numbersIn = (book) =>
  Promise.all(
    EXERCISES.filter(({ fresh }) => fresh).map(({ id }) =>
      book.locator(`#${id}`).getAttribute("data-position"),
    ),
  );

test("answers given while the server is down arrive when it recovers", async ({ page, moodle }) => {
  const book = await enter(page, moodle);
  await solveAll(book, EXERCISES.slice(0, 2));
  moodle.isDown = true;
  await solveAll(book, EXERCISES.slice(2));
  await launchIn(page).getByRole("button", { name: "Try now" }).press("Enter");
  await expect(launchIn(page).getByText(UNSENT)).toBeVisible();
  expect(moodle.grade).toBe(40);

  moodle.isDown = false;
  await expect(launchIn(page).getByText(UNSENT)).toBeHidden();
  await expect(book.getByText(UNSENT)).toHaveCount(0);
  expect([moodle.grade, moodle.status]).toEqual([100, "completed"]);
  await leave(page);
  await expect((await enter(page, moodle)).locator("[data-exercise][data-status=right]")).toHaveCount(5);
});

test("a first answer that failed to arrive is sent whole on leaving", async ({ page, moodle }) => {
  moodle.isDown = true;
  await solve(await enter(page, moodle), EXERCISES[0]);
  await expect(launchIn(page).getByText(UNSENT)).toBeVisible();
  page.on("dialog", (dialog) => dialog.accept());
  moodle.isDown = false;
  await leave(page);
  expect(moodle.attempts).toEqual([
    {
      "cmi.suspend_data": expect.stringMatching(/^\S+$/),
      "cmi.core.lesson_status": "incomplete",
      "cmi.core.exit": "suspend",
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": "20",
    },
  ]);
});

test("the warning of unsent work is where the student is working, and closing asks first", async ({
  page,
  moodle,
}) => {
  const book = await enter(page, moodle);
  await page.evaluate(() => window.scrollTo(0, document.body.scrollHeight));
  moodle.isDown = true;
  await solve(book, EXERCISES[3]);
  await expect(launchIn(page).getByText(UNSENT)).not.toBeInViewport();
  await expect(book.locator(`#${EXERCISES[3].id}`).getByText(UNSENT)).toBeInViewport({ ratio: 1 });

  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();
});

test("a chapter left open on one device does not undo work done on another", async ({
  page,
  browser,
  moodle,
}) => {
  await solve(await enter(page, moodle), EXERCISES[0]);
  await leave(page);
  const stale = await enter(page, moodle);

  const other = await browser.newPage({ reducedMotion: "reduce" });
  await solveAll(await enter(other, moodle), EXERCISES.slice(1, 4));
  await leave(other);
  await other.close();
  const earned = structuredClone(moodle.attempts);
  expect(moodle.grade).toBe(80);

  // A code holds the minute in which it was written.
  await page.clock.setFixedTime(Date.now() + 300_000);
  await stale
    .locator("main > h2")
    .last()
    .evaluate((heading) => {
      heading.scrollIntoView();
      return new Promise((scrolled) => addEventListener("scroll", () => scrolled()));
    });
  await stale.getByRole("link", { name: /^Next/ }).click();
  await stale.locator(`html[data-live]:not(:has(#${EXERCISES[0].id}))`).waitFor();
  await leave(page);
  expect(moodle.attempts).toEqual(earned);
});

test("a preview stores nothing, says so, and shows other numbers than the attempt's", async ({
  page,
  moodle,
}) => {
  const preview = async () => {
    const before = structuredClone(moodle.attempts);
    const book = await enter(page, moodle, "preview");
    const numbers = await numbersIn(book);
    await giveUp(book);
    await expect(launchIn(page).getByText("Nothing that you do here is stored")).toBeVisible();
    await expect(book.locator(`#${EXERCISES[4].id}`)).toContainText("records nothing on this visit");
    await leave(page);
    expect(moodle.attempts).toEqual(before.length > 0 ? before : [{}]);
    return numbers;
  };
  await preview();

  await fixChance(page, 0.25);
  const book = await enter(page, moodle);
  const numbers = await numbersIn(book);
  await solve(book, EXERCISES[0]);
  await leave(page);
  expect([moodle.grade, moodle.status]).toEqual([20, "incomplete"]);

  await fixChance(page, 0.75);
  expect(await preview()).not.toEqual(numbers);
  expect(await numbersIn(await enter(page, moodle))).toEqual(numbers);
});

test("a finished attempt is reviewed as it was, and a new one has new numbers", async ({ page, moodle }) => {
  await fixChance(page, 0.25);
  const first = await enter(page, moodle);
  const numbers = await numbersIn(first);
  await giveUp(first);
  await leave(page);
  expect([moodle.grade, moodle.status]).toEqual([0, "completed"]);
  const finished = structuredClone(moodle.attempts);

  await fixChance(page, 0.75);
  const review = await enter(page, moodle);
  await expect(launchIn(page).getByText("Nothing that you do here is stored")).toBeVisible();
  await expect(review.locator("[data-exercise] [data-action=hint][aria-disabled]")).toHaveCount(5);
  expect(await numbersIn(review)).toEqual(numbers);
  await leave(page);
  expect(moodle.attempts).toEqual(finished);

  const second = await enter(page, moodle, "newattempt");
  expect(await numbersIn(second)).not.toEqual(numbers);
  await solve(second, EXERCISES[3]);
  await leave(page);
  expect([moodle.attempts[0], moodle.grade]).toEqual([finished[0], 20]);
});

test("work outlasts a new package of its assignment, and is not taken for another's", async ({
  page,
  browser,
  moodle,
  homework,
}) => {
  await solveAll(await enter(page, moodle), EXERCISES.slice(0, 3));
  await leave(page);
  moodle.upload(pack(homework.link));
  await expect((await enter(page, moodle)).locator("[data-exercise][data-status=right]")).toHaveCount(3);
  await leave(page);
  expect(moodle.grade).toBe(60);

  moodle.upload(pack(await assign(browser, "4. The nim-sum")));
  await enter(page, moodle, "", "4. The nim-sum");
  await leave(page);
  expect([moodle.grade, moodle.status]).toEqual([undefined, "incomplete"]);
});

test("there is no score before the first answer, and the attempt stays open", async ({ page, moodle }) => {
  await enter(page, moodle);
  await leave(page);
  expect([moodle.grade, moodle.status]).toEqual([undefined, "incomplete"]);

  const book = await enter(page, moodle);
  await button(book.locator(`#${EXERCISES[0].id}`), "hint").click();
  await leave(page);
  expect(moodle.attempts).toEqual([expect.objectContaining({ "cmi.suspend_data": expect.any(String) })]);
  expect([moodle.grade, moodle.status]).toEqual([undefined, "incomplete"]);
});

test("Progress does not claim the browser's storage, or a file that a frame may forbid", async ({
  page,
  moodle,
}) => {
  const book = await enter(page, moodle, "sandbox=allow-scripts allow-same-origin allow-forms");
  await solve(book, EXERCISES[0]);
  await book.locator("#site-contents a[href$='progress.html']").click();
  const progress = book.locator("#my-progress[data-ready]");
  await expect(progress).toContainText("until you close the package");
  await button(progress, "save").click();
  await expect(progress).toContainText("If it is not there, the browser has refused");
  await expect(book.getByRole("main")).not.toContainText(/in this browser|Saved/, { useInnerText: true });
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a link to a licence opens beside the book", async ({ page, context, moodle, baseURL }) => {
  const book = await enter(page, moodle);
  await book.locator("#site-contents a[href$='sources.html']").click();
  const linkTo = (name) => book.locator("html[data-live] p").getByRole("link", { name, exact: true });
  // Another origin of the tests' own stands in for the licence's site.
  await linkTo("CC BY 4.0").evaluate(
    (link, href) => link.setAttribute("href", href),
    `${baseURL}notices.txt`,
  );
  for (const link of ["CC BY 4.0", "Licences"].map(linkTo)) {
    const [tab] = await Promise.all([context.waitForEvent("page"), link.click()]);
    await expect(tab.locator("body")).toContainText("Permission is hereby granted");
    await tab.close();
    await expect(link).toBeVisible();
  }
});
