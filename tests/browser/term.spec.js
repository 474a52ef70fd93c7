// A term of two classes, from the first list to the last export, with a browser profile for each person.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "./support/host.js";
import { ROOT } from "./support/program.js";
import { err, exercisesOf, solve } from "./support/pupil.js";
import { expect, expectAccessible, expectNoSidewaysScroll, open, test, visit } from "./support/reader.js";
import { begin, codeOf, download, fillDatabase } from "./support/school.js";

const [FIRST, SECOND] = exercisesOf("rules");
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const follow = (page, name) => page.getByRole("link", { name, exact: true }).first().click();
const lines = async (page) => (await download(page, "Spreadsheet")).trim().split("\r\n");

/** Finishes the form that is open, and gives the link. */
async function handOut(page, title, fields = []) {
  for (const field of fields) await page.locator(`[name="${field}"]`).dispatchEvent("click");
  await page.getByLabel("Title", { exact: true }).fill(title);
  await press(page, "Store it now");
  await expect(page.getByRole("status").filter({ hasText: "It is stored in" })).toBeVisible();
  return page.getByLabel("The link for your class").inputValue();
}

/** Does the exercises, each after so many wrong tries. */
async function exercises(page, work) {
  await visit(page, "rules.html");
  for (const [exercise, slips] of work) {
    if (slips) await err(page.locator(`#${exercise.id}`));
    await solve(page, exercise);
  }
}

test("a term of two classes gives the totals that were worked out by hand", async ({
  elsewhere,
  playwright,
  launchOptions,
  baseURL,
}) => {
  test.slow();
  const folder = join(scratch(), "profile");
  const start = async () =>
    (await playwright.chromium.launchPersistentContext(folder, { ...launchOptions, baseURL })).pages()[0];
  const [ann, bo, cy, dee] = [await elsewhere(), await elsewhere(), await elsewhere(), await elsewhere()];
  const resume = async (page, link, name) => {
    await visit(page, link);
    await press(page, `Begin as ${name}`);
  };
  const form = [];
  const send = async (...students) => {
    for (const student of students) form.push(`${form.length + 1},${await codeOf(student)}`);
  };
  const collect = (page) =>
    page
      .getByLabel("Choose hand-ins")
      .setInputFiles(file(`form ${form.length}.csv`, `No.,Code\n${form.join("\n")}`));

  let teacher = await start();
  await visit(teacher, "mark.html");
  for (const [name, list] of [
    ["9C", "Dee Moss"],
    ["9B", "First name;Surname;E-mail\nAnn;Lee;ann@example.org\nRobert;Chen;bo@example.org"],
  ]) {
    await teacher.getByLabel("Name of a new class").fill(name);
    await teacher.keyboard.press("Enter");
    await teacher.getByLabel("Choose a class list").setInputFiles(file("list.csv", list));
    await press(teacher, "That is right");
    if (name === "9C") await follow(teacher, "All classes");
  }

  // The first week is reading alone.
  await follow(teacher, "Set an assignment for 9B");
  await teacher.getByLabel("Instructions").fill("Guess first.\n<b>Then</b> read on.");
  const reading = await handOut(teacher, "Read", ["read:rules.html"]);
  const desk = await begin(ann, reading, "Ann Lee");
  await expect(desk.locator(".instructions")).toHaveText("Guess first.\n<b>Then</b> read on.");
  await follow(ann, "Reading: not opened");
  await ann.locator("[data-widget=guess][data-ready]").first().locator("[data-action=pick]").first().click();
  await begin(bo, reading, "Bo Chen");
  await send(ann, bo);
  await expect(ann.getByRole("link", { name: "Reading: opened, 1 of 4 guesses made" })).toBeVisible();

  // The second has two exercises, and 9C gets a copy.
  await press(teacher, "Set another assignment");
  const moves = await handOut(teacher, "Moves", [`exercise:${FIRST.id}`, `exercise:${SECOND.id}`]);
  await teacher.getByRole("combobox", { name: "Class" }).selectOption("9C");
  await begin(dee, await handOut(teacher, "Moves"), "Dee Moss");
  await exercises(dee, [[FIRST, 1]]);
  await resume(ann, moves, "Ann Lee");
  await exercises(ann, [
    [FIRST, 0],
    [SECOND, 1],
  ]);
  await resume(bo, moves, "Bo Chen");
  await exercises(bo, [[FIRST, 1]]);
  await send(ann, dee, bo);

  await open(teacher, "mark.html", "mark-book");
  await collect(teacher);
  await expect(teacher.locator(".news")).toContainText("1 new in “Moves” of 9C");
  await follow(teacher, "9B");
  await follow(teacher, "Read");
  await teacher.getByLabel("Who is “Bo Chen”").selectOption({ label: "Robert Chen (bo@example.org)" });
  await expect(teacher.getByRole("row", { name: "Ann Lee" })).toContainText("1/4");
  await teacher.goBack();
  await teacher.getByText("Add one student").click();
  await teacher.getByLabel("Full name").fill("Cy Dunn");
  await teacher.keyboard.press("Enter");
  await expect(teacher.getByRole("row", { name: "Cy Dunn" })).toContainText("joined later");

  await teacher.context().close();
  teacher = await start();

  // The third has a written answer, whose model waits.
  await open(teacher, "assign.html", "new-assignment");
  await teacher.getByRole("combobox", { name: "Class" }).selectOption("9B");
  const think = await handOut(teacher, "Think", [`exercise:${FIRST.id}`, "written:think-no-choice"]);
  await resume(ann, think, "Ann Lee");
  await exercises(ann, [[FIRST, 0]]);
  await expect(ann.locator("#think-no-choice")).toBeHidden();
  await expect(ann.locator("#think-long-and-short")).toBeVisible();
  await ann.getByRole("link", { name: "Write your own answer there" }).click();
  await ann.getByLabel("Your answer").fill("Every move takes one. ".repeat(60));
  await ann.reload();
  await expect(ann.getByText("too long for some forms")).toBeVisible();
  await expect(ann.locator(".model")).toHaveCount(0);
  await press(ann, "Finish, and see a model answer");
  await press(ann, "Yes, show the model answer");
  await expect(ann.locator(".model")).toBeVisible();
  await expect(ann.getByLabel("Your answer")).toHaveCount(0);
  const annsFile = file("Think - Ann Lee.txt", await download(ann, "Save it as a file"));
  await visit(ann, "rules.html");
  await expect(ann.locator("#think-no-choice")).toBeVisible();
  await (await begin(cy, think, "Cy Dunn")).getByLabel("Your answer").pressSequentially("By luck.");
  await send(cy);

  // Robert does the second week again.
  await teacher
    .getByRole("listitem")
    .filter({ hasText: "Moves" })
    .getByRole("link", { name: "Set a retake" })
    .click();
  await expect(teacher.getByLabel("Title", { exact: true })).toHaveValue("Moves, retake");
  await resume(bo, await handOut(teacher, "Moves again"), "Bo Chen");
  await exercises(bo, [
    [FIRST, 1],
    [SECOND, 1],
  ]);
  await send(bo);

  await follow(teacher, "The students and marks of 9B");
  await collect(teacher);
  await expect(teacher.locator(".news")).toContainText("1 new in “Moves again”");
  await teacher.getByLabel("Choose hand-ins").setInputFiles(annsFile);
  await follow(teacher, "Think");
  await press(teacher, "Mark the answers");
  for (const keys of [
    ["3", "Tab", "Clear.", "Enter"],
    ["1", "Enter"],
  ]) {
    await expect(teacher.getByLabel("Points, 0 to 4")).toBeFocused();
    for (const key of keys) await teacher.keyboard[["Tab", "Enter"].includes(key) ? "press" : "type"](key);
  }
  await expect(teacher.locator(".news")).toContainText("All the answers to that question are marked");
  expect((await lines(teacher))[3]).toMatch(/^Cy Dunn,.*,,1,$/);
  await follow(teacher, "9B");
  await teacher.getByLabel("Weight of Think").fill("2");
  await teacher.reload();

  // Ann has (87.5 + 2 × 87.5) / 3, Robert (75 + 2 × 0) / 3, and Cy 12.5 alone.
  const term = [
    "Name,Given name,Family name,Email,Read,Moves,Think,Moves again,Total,Notes",
    'Ann Lee,Ann,Lee,ann@example.org,"opened, 1 of 4 guesses made",87.5,87.5,,87.5,',
    "Robert Chen,Robert,Chen,bo@example.org,not opened,37.5,missing,75,25,",
    "Cy Dunn,,,,joined later,joined later,12.5,,12.5,",
  ];
  expect(await lines(teacher)).toEqual(term);
  const saved = file("9B.txt", await download(teacher, "Save 9B to a file"));
  await follow(teacher, "All classes");
  await follow(teacher, "9C");
  expect(await lines(teacher)).toEqual(["Name,Email,Moves,Total,Notes", "Dee Moss,,37.5,37.5,"]);
  await teacher.context().close();

  const home = await elsewhere();
  await home.setViewportSize({ width: 320, height: 700 });
  await home.addInitScript(() => {
    window.print = () => undefined;
  });
  await visit(home, "mark.html");
  await home.getByLabel("Open a saved class or mark book").setInputFiles(saved);
  expect(await lines(home)).toEqual(term);
  expect(await download(home, "Moodle")).toBe(
    "Email address,Moves,Think,Moves again,Total\r\nann@example.org,87.5,87.5,,87.5\r\nbo@example.org,37.5,,75,25\r\n",
  );
  await press(home, "Ann Lee");
  await expectNoSidewaysScroll(home);
  await expectAccessible(home);
  await press(home, "Print a page for each student");
  await expect(home.locator("#site-paper .parents")).toContainText([
    /Ann Lee.*Clear\./,
    /Robert Chen/,
    /Cy Dunn/,
  ]);
});

test("each route on the teacher's page is a press away from its assignments", async ({ page }) => {
  for (const [route, count] of [
    ["One lesson", 1],
    ["Three lessons", 3],
    ["Six weeks", 6],
  ]) {
    await visit(page, "teach.html");
    await page.getByRole("main").getByRole("link", { name: route }).click();
    await expect(page.locator("#assign-route li")).toHaveCount(count);
    await page.getByLabel("Name of a new class").fill(route);
    await page.getByRole("button", { name: /^Set th/ }).click();
    await expect(page.getByRole("button", { name: "Copy its link" })).toHaveCount(count);
  }
  await expectAccessible(page);
});

test("mark books move out of localStorage, and a browser that refuses them says so", async ({
  page,
  context,
}) => {
  const old = readFileSync(`${ROOT}/tests/frozen/1/storage.txt`, "utf8").trim().split("\n");
  await visit(page, "index.html");
  await page.evaluate((pairs) => pairs.forEach((pair) => void localStorage.setItem(...pair.split(" "))), old);
  const left = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("marks/")).length);
  expect(await left()).toBe(1);
  await visit(page, "mark.html");
  await expect.poll(left).toBe(0);
  await page.reload();
  await page.locator(".cards a").click();
  expect(await download(page, "Save to a file")).toBe(
    readFileSync(`${ROOT}/tests/frozen/1/mark-book.txt`, "utf8"),
  );

  const full = await context.newPage();
  await full.addInitScript(fillDatabase);
  await visit(full, "mark.html");
  await full.locator(".cards a").click();
  await full.getByRole("button", { name: /^Drop/ }).first().click();
  await expect(full.locator("[data-unsaved]")).toContainText("cannot store your latest changes");
});
