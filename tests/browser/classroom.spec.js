// The round trip, with a browser profile for each person.
import { err, exercisesOf, solve } from "./support/pupil.js";
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  hurry,
  open,
  test,
  visit,
} from "./support/reader.js";
import { assign, begin, codeOf, download } from "./support/school.js";

const CHAPTERS = ["history", "rules"];
const WORK = CHAPTERS.flatMap((chapter) =>
  exercisesOf(chapter).map((exercise) => ({ chapter, ...exercise })),
);

async function work(page, exercises, answer = solve) {
  for (const exercise of exercises) {
    if (!page.url().includes(exercise.chapter)) await visit(page, `${exercise.chapter}.html`);
    await answer(page, exercise);
  }
}

const file = (name, buffer) => ({ name, mimeType: "text/csv", buffer });
const windows1250 = (text) =>
  Buffer.from([...text].map((c) => ({ ő: 0xf5, ű: 0xfb, š: 0x9a })[c] ?? c.charCodeAt(0)));

test("a teacher assigns, three students work, and the marks reach each gradebook", async ({
  page: teacher,
  elsewhere,
}) => {
  const link = await assign(teacher, "Week 1", CHAPTERS);
  await expect(teacher.getByText(/^7 exercises. About \d+ minutes/)).toBeVisible();

  const eva = await elsewhere();
  await begin(eva, link, "Kővári Éva");
  await work(eva, WORK);
  await expect(eva.locator("#site-homework")).toContainText("7 of 7 done · not handed in yet");

  // What Bence did before the assignment does not count. He then errs, takes a hint, and reads a solution.
  const bence = await elsewhere();
  await work(bence, WORK.slice(0, 1));
  await begin(bence, link, "bence szu\u030bcs");
  await work(bence, WORK.slice(2, 4), async (page, exercise) => {
    await err(page.locator(`#${exercise.id}`));
    for (let hint = 0; hint < (exercise === WORK[2] ? 1 : 3); hint++)
      await button(page.locator(`#${exercise.id}`), "hint").click();
    if (exercise === WORK[3]) await page.getByRole("button", { name: "Yes, show it" }).click();
    await solve(page, exercise);
  });

  const [phone, laptop] = [await elsewhere(), await elsewhere()];
  await begin(phone, link, "Tomáš Novák");
  await work(phone, WORK.slice(0, 3));
  await begin(laptop, link, "Tomáš Novák");
  await work(laptop, WORK.slice(3, 6));
  const early = await codeOf(phone);
  await codeOf(laptop);
  await laptop.getByText("Bring in work from another device").click();
  await laptop.getByLabel("Your code from the other device").fill(early);
  await laptop.getByRole("button", { name: "Bring it in" }).click();
  await expect(laptop.locator(".total")).toContainText("6 of 7 exercises done, for 24 of 28 points");

  const [good, bad, merged] = [await codeOf(eva), await codeOf(bence), await codeOf(laptop)];
  const form = [
    "\ufeffTime;Your name;Code;Remarks",
    `1;Éva Kővári;"Here: ${good.slice(0, 30)}\n${good.slice(30)}";"=1+1; ""fun"""`,
    `2;Novák Tomáš;${early};`,
    ";;;",
    `3;Szűcs Bence;${bad.slice(0, -5)};`,
    `4;Szűcs Bence; ${bad.toLowerCase()} ;again`,
    `5;Novák Tomáš;${merged};`,
  ];
  const list =
    "Class 9B\r\n\r\nLast name;First name;Email\r\nKővári;Éva;e@example.org\r\nSzűcs;Bence;b@example.org\r\nNovák;Tomáš;t@example.org\r\nFehér;Ödön;o@example.org\r\n";
  await teacher.getByRole("link", { name: "Mark this assignment" }).click();
  await teacher.getByLabel("Choose a class list").setInputFiles(file("9b.csv", windows1250(list)));
  await teacher.getByLabel("Choose hand-ins").setInputFiles(file("form.csv", Buffer.from(form.join("\r\n"))));
  await expect(teacher.locator(".summary")).toHaveText(
    "3 marked, 1 missing, 1 duplicate, 1 damaged or for another assignment.",
  );
  await expect(teacher.locator(".missing")).toHaveText("Missing: Fehér Ödön");

  await teacher
    .getByRole("row", { name: "Szűcs Bence" })
    .getByRole("button", { name: "2", exact: true })
    .click();
  await expect(teacher.locator(".student")).toContainText(/2 tries. 1 hint.*Not yet.*Right/);
  await teacher.getByLabel("Total, out of 28").fill("3,5");
  await teacher.getByRole("button", { name: "Override" }).click();
  await teacher.reload();

  const marks = await download(teacher, "Spreadsheet");
  expect(marks).toMatch(
    /^\ufeffName,.*,Ex 2.5\r\nKővári Éva,e@example.org,marked,28,28,100,.*,4,4,4,4,4,4,4\r\n/,
  );
  expect(marks).toMatch(
    /Szűcs Bence,b@example.org,marked,3.5,28,12.5,.*Overridden by the teacher.,,,2,0,,,\r\n/,
  );
  expect(marks).toMatch(
    /Novák Tomáš,t@example.org,marked,24,28,85.7,.*\r\nFehér Ödön,o@example.org,missing,,28,/,
  );
  expect(await download(teacher, "Spreadsheet (decimal comma)")).toContain(
    "Szűcs Bence;b@example.org;marked;3,5;28;12,5;",
  );
  expect(await download(teacher, "Moodle")).toBe(
    "Email address,Week 1\r\ne@example.org,100\r\nb@example.org,12.5\r\nt@example.org,85.7\r\n",
  );
  expect(await download(teacher, "Canvas")).toMatch(
    /^Student,ID,SIS User ID,SIS Login ID,Section,Week 1\r\nKővári Éva,,,e@example.org,,100%\r\n/,
  );

  await teacher.getByText("The other exercises").click();
  await teacher.getByRole("button", { name: "Drop 2.5" }).click();
  const book = await download(teacher, "Save to a file");
  await visit(phone, "mark.html");
  await phone
    .getByLabel("Open a saved class or mark book")
    .setInputFiles(file("book.txt", Buffer.from(book)));
  expect(await download(phone, "Moodle")).toContain("b@example.org,14.6\r\nt@example.org,100\r\n");
});

test("a shared computer keeps students apart, and each can hold several assignments", async ({ page }) => {
  const title = "<img src=x onerror=alert(1)>";
  const [first, second] = [
    await assign(page, title, ["winning-move"]),
    await assign(page, "Second", ["history"]),
  ];
  const [exercise] = exercisesOf("winning-move");
  // All the exercises, since two students may draw the same numbers for one.
  const numbers = async () => {
    await visit(page, "winning-move.html");
    return page.locator("[data-exercise]").evaluateAll((all) => all.map((one) => one.dataset.position));
  };
  const desk = await begin(page, first, "Ann");
  await expect(desk.getByRole("heading", { name: title })).toBeVisible();
  const anns = await numbers();
  await solve(page, exercise);
  await visit(page, second);
  await desk.getByRole("button", { name: "Begin as Ann" }).click();
  await desk.getByRole("button", { name: title }).click();
  await expect(desk).toContainText("1 of 10 exercises done");
  await desk.getByRole("button", { name: "Not me" }).click();
  await expect(desk).not.toContainText("Ann");
  await begin(page, first, "Bo");
  expect(await numbers()).not.toEqual(anns);
  await expect(page.locator(`#${exercise.id}`)).toHaveAttribute("data-status", "open");
  await visit(page, first);
  await button(desk, "erase").click();
  await button(desk, "really-erase").click();
  await begin(page, first, "Ann");
  await desk.getByRole("button", { name: "Yes, continue" }).click();
  await expect(desk).toContainText("1 of 10 exercises done");
  await visit(page, first.slice(0, -20));
  await expect(desk.getByRole("alert")).toContainText("This link is damaged");
});

test("an assignment reopens for editing, and prints a different sheet for each student", async ({ page }) => {
  await page.addInitScript(() => {
    window.print = () => undefined;
  });
  const link = await assign(page, "Moves", ["winning-move"]);
  await page.goto("about:blank");
  const form = await open(page, link.replace("homework", "assign"), "new-assignment");
  await expect(form.getByLabel("The link for your class")).toHaveValue(link);
  await button(form, "preview").click();
  await expect(form.locator(".preview .widget")).toHaveCount(10);
  await form.getByText("On paper", { exact: true }).click();
  await form.getByLabel("Your students").fill("Ann\nBo\nAnn");
  await button(form, "worksheets").click();
  const boards = await page
    .locator("#site-paper .worksheet")
    .evaluateAll((sheets) =>
      sheets.map((sheet) => [...sheet.querySelectorAll(".board")].map((board) => board.textContent).join()),
    );
  expect(new Set(boards).size).toBe(3);
  await button(form, "key").click();
  await expect(page.locator("#site-paper .key").first()).toContainText(
    /Ann · [-\w]{14}6.1 There (is|are) .* Take \d+ from/,
  );
  await form.getByLabel("1. A game with a past").check();
  await expect(form).toContainText("now a different assignment");
});

test("the made-up class settles a name, names its mistakes and replays a game", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  const book = await open(page, "mark.html", "mark-book");
  await button(book, "demonstrate").click();
  await book.getByLabel("Who is “Szucs Bence”").selectOption({ label: "Szűcs Bence (bence@example.org)" });
  await expect(book.locator(".missing")).toHaveText("Missing: Haddad Leila; Lindqvist Maja");
  await book.getByRole("row", { name: "Kővári Éva" }).getByRole("button").nth(10).click();
  const before = await book.locator(".student .size").allTextContents();
  await button(book, "next").click();
  expect(await book.locator(".student .size").allTextContents()).not.toEqual(before);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await book
    .getByRole("listitem")
    .filter({ hasText: "carries here too”: 3 students" })
    .getByRole("link")
    .click();
  await expect(page.locator(":target")).toHaveText("Adding whole numbers");
});

test("any widget fills the screen, and can be played there", async ({ page }) => {
  await hurry(page);
  const replay = await open(page, "rules.html", "anna-and-bela");
  await replay.getByRole("button", { name: "Full screen" }).click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.id)).toBe("anna-and-bela");
  await button(replay, "next").click();
  await expect(replay).toHaveAttribute("data-position", "1,4,5");
  await page.keyboard.press("Escape");
  await expect(replay).not.toHaveClass(/enlarged/);
});
