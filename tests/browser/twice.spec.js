// What happens the second time, or too soon: a double press, a slow load, a reload, a second tab.
import { exercisesOf, solve } from "./support/pupil.js";
import { button, counter, expect, hurry, open, test, visit } from "./support/reader.js";
import { assign, begin, codeOf, download, fillDatabase, fillStorage } from "./support/school.js";

test.use({ hasTouch: true });

/** Two presses on one spot of the screen, whatever the first one puts there. */
const DOUBLE = {
  click: (page, x, y) => page.mouse.dblclick(x, y),
  async tap(page, x, y) {
    // The taps carry their own times, so a slow computer cannot part them.
    const session = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    for (const [step, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      const touchPoints = type === "touchStart" ? [{ x, y }] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + 0.06 * step });
    }
  },
};

for (const [way, twice] of Object.entries(DOUBLE)) {
  const pressTwice = async (control) => {
    await control.evaluate((element) => element.scrollIntoView({ block: "center", behavior: "instant" }));
    const { x, y, width, height } = await control.boundingBox();
    await twice(control.page(), x + width / 2, y + height / 2);
  };

  test(`a double ${way} begins once, and takes one hint`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    const desk = await open(page, await assign(page, "Sums", ["nim-sum"]), "my-homework");
    await desk.getByLabel("Your full name").fill("Ann Lee");
    await pressTwice(desk.getByRole("button", { name: "Begin" }));
    await expect(desk).toContainText("Working as Ann Lee");

    const exercise = await open(page, "nim-sum.html", "sum-first");
    await button(exercise, "hint").press("Enter");
    await pressTwice(button(exercise, "hint"));
    await expect(button(exercise, "hint")).toHaveText("Solution (no points)");
    await expect(exercise).not.toContainText("Show the solution?");
    await button(exercise, "hint").press("Enter");
    await expect(exercise).toContainText("Show the solution?");
    await button(exercise, "back").click();
    await solve(
      page,
      exercisesOf("nim-sum").find(({ id }) => id === "sum-first"),
    );
    await expect(await open(page, "homework.html", "my-homework")).toContainText("for 2 of");
  });

  test(`a double ${way} drops one exercise, rejoins once, and still steps twice`, async ({ page }) => {
    const book = await open(page, "mark.html", "mark-book");
    await button(book, "demonstrate").press("Enter");
    await pressTwice(button(book, "drop").first());
    await expect(book.getByRole("button", { name: /^Count .* again/ })).toHaveCount(1);

    await hurry(page);
    const replay = await open(page, "rules.html", "anna-and-bela");
    await pressTwice(button(replay, "next"));
    await expect(replay.locator(".track [aria-current]")).toHaveAttribute("data-value", "2");
    const left = await replay.getAttribute("data-position");
    await replay.locator("[data-take='1']").first().press("Enter");
    await pressTwice(button(replay, "rejoin"));
    await expect(replay).not.toHaveAttribute("data-turn");
    await expect(replay).toHaveAttribute("data-position", left);
  });
}

test("a slow load says so, and nothing is charged for a question that was not on screen", async ({
  page,
}) => {
  await begin(page, await assign(page, "Sums", ["nim-sum"]), "Ann Lee");
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  const { id } = exercisesOf("nim-sum").find(({ numbers }) => String(numbers) === "18,20");
  await page.goto(`nim-sum.html#${id}`);
  const exercise = page.locator(`#${id}`);
  const label = () =>
    exercise.evaluate((element) => {
      const { content, visibility } = getComputedStyle(element, "::after");
      return visibility === "visible" && content;
    });
  await expect.poll(label).toBe('"Loading…"');
  await exercise.getByRole("textbox").fill("6");
  await exercise.getByRole("textbox").press("Enter");
  for (let press = 0; press < 3; press++) await button(exercise, "hint").click();
  release();
  await page.locator("html[data-live]").waitFor();
  expect(await label()).toBe("none");
  await expect(exercise).toHaveAttribute("data-status", "open");
  await solve(page, { id, kind: "sum" });
  await expect(await open(page, "homework.html", "my-homework")).toContainText("for 4 of");
});

test("a game outlasts the skip link and a reload, with its Undo", async ({ page }) => {
  await hurry(page);
  await visit(page, "play.html#heaps=3,4,5");
  const game = page.locator("[data-widget=game]");
  await counter(game, 2, 1).click();
  await expect(game).toHaveAttribute("data-turn", "reader");
  const position = await game.getAttribute("data-position");
  await expect(page).toHaveURL(new RegExp(`heaps=${position}`));
  await page.getByRole("link", { name: "Skip to the text" }).press("Enter");
  await expect(page).toHaveURL(new RegExp(`heaps=${position}`));
  await page.reload();
  await expect(game).toHaveAttribute("data-position", position);
  await button(game, "undo").click();
  await expect(game).toHaveAttribute("data-position", "3,4,5");
});

test("on full storage a student gets their code on the spot, and it earns its marks", async ({
  page,
  elsewhere,
}) => {
  const link = await assign(page, "Rules", ["rules"]);
  await begin(page, link, "Ann Lee");
  const before = await codeOf(page);
  await visit(page, "rules.html");
  await page.evaluate(fillStorage);
  const [exercise] = exercisesOf("rules");
  await solve(page, exercise);
  const code = await page.locator(`#${exercise.id}`).getByLabel("Your code").inputValue();
  expect(code).not.toBe(before);

  const teacher = await elsewhere();
  const book = await open(teacher, link.replace("homework", "mark"), "mark-book");
  await teacher.evaluate(fillDatabase);
  await book.getByLabel("Or paste cells").fill(code);
  await button(book, "add").click();
  await expect(book.getByRole("row", { name: "Ann Lee" })).toContainText(/^Ann Lee4\s*20/);
  await expect(book).not.toContainText("It is kept in this browser");
  const asked = teacher.waitForEvent("dialog");
  await teacher.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  expect(await download(teacher, "Save “Rules” now")).toMatch(/^Nimbook mark book/);
});

test("a mark book in two tabs keeps what is done in each", async ({ page, context }) => {
  const one = await open(page, "mark.html", "mark-book");
  await button(one, "demonstrate").click();
  const other = await open(await context.newPage(), "mark.html", "mark-book");
  await other.getByRole("link", { name: "made-up class" }).click();
  await button(one, "drop").nth(0).click();
  await button(other, "drop").nth(1).click();
  for (const book of [one, other])
    await expect(book.getByRole("button", { name: /^Count .* again/ })).toHaveCount(2);
});
