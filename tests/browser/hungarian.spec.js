// The Hungarian edition on a phone: reading, playing, homework and marking, and the way to and from English.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { host, nimbook, scratch } from "./support/host.js";
import { expectWhollyHungarian } from "./support/hungarian.js";
import { ROOT } from "./support/program.js";
import { err, exercisesOf, solve } from "./support/pupil.js";
import {
  button,
  counter,
  expect,
  expectAccessible,
  hurry,
  open,
  PAGES,
  status,
  test,
  visit,
} from "./support/reader.js";
import { assign, begin, codeOf, download } from "./support/school.js";

const viewport = { width: 360, height: 740 };
test.use({ viewport, reducedMotion: "reduce", locale: "hu" });

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

const switchTo = async (page, name) => {
  await page.getByRole("link", { name, exact: true }).click();
  await page.locator(`html[data-live]:not(:has(.site-language:text-is("${name}")))`).waitFor();
};

test("no page has English or cuts anything off, before play or during it", async ({ page }) => {
  test.slow();
  await hurry(page);
  for (const name of [...PAGES, "404"]) {
    // With an anchor, all its widgets are laid out at once.
    await visit(page, `hu/${name}.html#site-text`);
    await expect(page.locator(".translation-note").last()).toContainText("nyelvi modell fordította");
    await expectWhollyHungarian(page, name);
    await page.evaluate(() => {
      const usual = ["[data-take]", "[data-action=pick]", "[type=submit]", ".track > :last-child"];
      for (const widget of document.querySelectorAll("[data-widget]"))
        for (const control of [...usual, ...Array(3).fill("[data-action=hint]")])
          widget.querySelector(`.live button:is(${control})`)?.click();
      for (const fold of document.querySelectorAll("details")) fold.open = true;
    });
    await expectWhollyHungarian(page, `${name}, in play`);
  }
});

test("a game is played to its end, in sentences that agree with their numbers", async ({ page }) => {
  await hurry(page);
  const board = await open(page, "hu/play.html#heaps=1,5&level=perfect", "board");
  await counter(board, 1, 4).click();
  await expect(status(board)).toContainText(/A gép elvett 1 kavicsot (az első|a második) kupacból/);
  await board.locator("[data-take]:enabled").click();
  await expect(status(board)).toContainText("Nyertél");
  await expectWhollyHungarian(page);
  await expectAccessible(page);

  const shared = await open(page, "hu/play.html#heaps=1,1&opponent=person", "board");
  await expect(status(shared)).toContainText("Az 1. játékos következik.");
  await counter(shared, 0, 1).click();
  await expect(status(shared)).toContainText("A 2. játékos következik.");

  await visit(page, "hu/solve.html#heaps=5,8,1000");
  await expect(page.locator("[data-outcome]")).toContainText(/az 1-es|Az 1-es|a harmadik kupacból/);
});

test("the switch keeps the place and the game, and progress is shared both ways", async ({ page }) => {
  const [first, second] = exercisesOf("winning-move");
  const guess = page.locator("#guess-two-moves");
  const blank = page.locator(".blank select").nth(1);
  await visit(page, "winning-move.html");
  await solve(page, first);
  await blank.selectOption("smallest");
  await guess.getByRole("button", { name: "Four" }).click();
  await guess.evaluate((widget) => widget.scrollIntoView());

  await switchTo(page, "Magyar");
  await expect(page).toHaveURL(/\/hu\/winning-move.html#guess-two-moves$/);
  await expect(guess).toBeInViewport();
  await expect(guess.locator("[aria-pressed=true]")).toHaveText("Négy");
  await expect(page.locator(".blank[data-filled=right] option:checked")).toHaveText("legkisebb");
  await expect(page.locator(`#${first.id}`)).toHaveAttribute("data-status", "right");
  await solve(page, second);
  await page.locator("#guess-which-shrinks").getByRole("button", { name: /^0101/ }).click();

  await switchTo(page, "English");
  await expect(page.locator(`#${second.id}`)).toHaveAttribute("data-status", "right");
  await expect(page.locator("#guess-which-shrinks [aria-pressed=true]")).toHaveText("0101, which is 5");

  await visit(page, "play.html#heaps=2,7,9&rule=misere");
  await switchTo(page, "Magyar");
  await expect(page.locator("#board")).toHaveAttribute("data-position", "2,7,9");
  await expect(page.locator("#board")).toHaveAttribute("data-rule", "misere");
});

test("two tabs in two languages follow each other, and a blank may be stored by the words that it shows", async ({
  page,
  context,
}) => {
  const [exercise] = exercisesOf("winning-move");
  const english = await context.newPage();
  await visit(english, "winning-move.html");
  await visit(page, "hu/winning-move.html");
  await solve(english, exercise);
  await expect(page.locator(`#${exercise.id}`)).toHaveAttribute("data-status", "right");
  await expectWhollyHungarian(page);
  await page.locator("#guess-two-moves").getByRole("button", { name: "Négy" }).click();
  await expect(english.locator("#guess-two-moves [aria-pressed=true]")).toHaveText("Four");

  // Released books with words of their own have options without values.
  const blank = page.locator(".blank select").nth(1);
  await blank.getByText("legkisebb").evaluate((option) => option.removeAttribute("value"));
  await blank.selectOption("legkisebb");
  await visit(page, "hu/winning-move.html");
  await expect(page.locator(".blank[data-filled=right] option:checked")).toHaveText("legkisebb");
});

test("homework that is set in Hungarian is done in either language, and marked the same", async ({
  page: teacher,
  elsewhere,
}) => {
  await teacher.addInitScript(() => Object.assign(window, { print: () => undefined }).print);
  const form = await open(teacher, "hu/assign.html", "new-assignment");
  await form.locator('[name="chapter:rules.html"]').check();
  await form.getByLabel("Cím", { exact: true }).fill("Első hét");
  await form.locator("[name=due]").fill("2027-03-05");
  const link = await form.getByLabel("Link az osztályodnak").inputValue();
  await form.getByText("Papíron", { exact: true }).click();
  await form.getByLabel(/^A diákjaid/).fill("Csonka Csaba");
  await expectWhollyHungarian(teacher);
  await button(form, "worksheets").click();
  await expect(teacher.locator("#site-paper .worksheet").first()).toContainText("2027. március 5.");
  await button(form, "key").click();
  await expect(teacher.locator("#site-paper .key").first()).toContainText("kupacból");
  await expectWhollyHungarian(teacher, "the answer key");

  const exercises = exercisesOf("rules").filter(({ kind }) => kind === "move");
  const work = async (page, folder) => {
    await visit(page, `${folder}rules.html`);
    await err(page.locator(`#${exercises[0].id}`));
    for (const exercise of exercises) await solve(page, exercise);
  };
  const [csaba, cecil] = [await elsewhere(), await elsewhere()];
  const desk = await open(csaba, link, "my-homework");
  await desk.getByLabel("A teljes neved").fill("Csonka Csaba");
  await desk.getByRole("button", { name: "Kezdés" }).click();
  await expect(desk).toContainText("2027. március 5.");
  await expectWhollyHungarian(csaba);
  await work(csaba, "hu/");
  await expectWhollyHungarian(csaba);
  const hungarian = await (await open(csaba, "hu/homework.html", "my-homework"))
    .locator("textarea[readonly]")
    .inputValue();
  await expectWhollyHungarian(csaba);

  await visit(cecil, link);
  await switchTo(cecil, "English");
  await begin(cecil, cecil.url(), "Cukor Cecília");
  await work(cecil, "");

  await teacher.getByRole("link", { name: "Feladatsor értékelése" }).click();
  await teacher
    .getByLabel("Beadott munkák tallózása")
    .setInputFiles(file("kódok.txt", `${hungarian}\n${await codeOf(cecil)}`));
  const points = 4 * exercises.length - 1;
  const marks = (await download(teacher, "Táblázat")).split("\r\n").map((row) => row.split(","));
  // In Hungarian, cs is a letter of its own, after c.
  expect(marks.slice(0, 3).map(([name, , , total]) => [name, total])).toEqual([
    ["\ufeffNév", "Pontszám"],
    ["Cukor Cecília", `${points}`],
    ["Csonka Csaba", `${points}`],
  ]);
  const list = "Keresztnév;Vezetéknév\nCsaba;Csonka\nCecília;Cukor\nÖdön;Fehér\n";
  await teacher.getByLabel("Névsor tallózása").setInputFiles(file("9b.csv", list));
  await expect(teacher.locator(".missing")).toHaveText("Hiányzik: Fehér Ödön");
  await expectWhollyHungarian(teacher);
  await teacher
    .getByRole("row", { name: "Csonka Csaba" })
    .getByRole("button", { name: "3", exact: true })
    .click();
  await expect(teacher.locator(".student")).toBeVisible();
  await expectWhollyHungarian(teacher);

  await switchTo(teacher, "English");
  expect(await download(teacher, "Spreadsheet")).toContain(`Csonka Csaba,,marked,${points},`);
});

test("the made-up class is in Hungarian, down to a student's answers", async ({ page }) => {
  const book = await open(page, "hu/mark.html", "mark-book");
  await button(book, "demonstrate").click();
  await book.getByRole("row", { name: "Kővári Éva" }).getByRole("button").nth(10).click();
  await expect(book.locator(".student")).toBeVisible();
  await expectWhollyHungarian(page);

  await book.getByLabel(/^Összpontszám/).fill("3.5");
  await button(book, "override").last().click();
  await expect(book.getByRole("row", { name: "Kővári Éva" })).toContainText("3,5");
  await expect(book).not.toContainText(/\d\.\d+ ?%|3\.5/);
  // A file with commas between its cells is read with points.
  expect(await download(page, "Táblázat")).toMatch(/Kővári Éva,.*,3\.5,/);
});

test("a class takes a route, and a student's term fits the screen", async ({ page }) => {
  const press = (name) => page.getByRole("button", { name }).click();
  await visit(page, "hu/mark.html");
  // This page has the styles of every game.
  await expect(page.getByRole("heading", { name: "Az osztályaid" })).toHaveCSS("border-top-width", "0px");
  await page.getByLabel("Új osztály neve").fill("9.B");
  await press("Osztály hozzáadása");
  await page.getByLabel("Névsor tallózása").setInputFiles(file("9b.csv", "Név\nKővári Éva\nSzűcs Bence"));
  await expect(page.getByRole("button", { name: "Rendben van" })).toBeVisible();
  await expectWhollyHungarian(page, "the class list");
  await press("Rendben van");
  await page.getByRole("link", { name: "Feladatsor készítése: 9.B" }).first().click();
  await page.getByRole("link", { name: "Három tanóra" }).click();
  await page.getByLabel("Első határidő").fill("2027-03-05");
  await expectWhollyHungarian(page, "the route");
  await press("Feladom ezt a 3 feladatsort");
  await page.getByRole("link", { name: "9.B: diákok és pontszámok" }).first().click();
  await expect(page.locator(".grid")).toBeVisible();
  await expectWhollyHungarian(page, "the term");
  await page.locator(".grid").getByText("Kővári Éva").click();
  const hidden = ({ parentElement }) => parentElement.scrollWidth - parentElement.clientWidth;
  expect(await page.locator(".grid.own").evaluate(hidden)).toBe(0);
  await expectWhollyHungarian(page, "a student's term");
});

test("search understands Hungarian questions and their suffixes", async ({ page }) => {
  await visit(page, "hu/glossary.html");
  await page.locator("#site-find").click();
  await expect(page.getByRole("dialog").getByRole("status")).toBeEmpty();
  for (const [question, place] of [
    ["mi az a nim-összeg", /^(nim-sum|glossary)/],
    ["hogyan lehet nyerni a nimben", /^winning-move/],
    ["kettes szamrendszerben", /^(nim-sum|glossary)/],
    ["Bouton tételének bizonyítása", /^bouton/],
    ["teknősökkel", /^(disguises|coins)/],
    ["aranymetszésről", /^(wythoff|glossary)/],
    ["3 4 5 betli", /^solve.html#heaps=3,4,5&rule=misere/],
    ["1 3 5 7 az utolsó veszít", /^solve.html#heaps=1,3,5,7&rule=misere/],
  ]) {
    await page.getByRole("searchbox").fill(question);
    await expect
      .soft(page.locator("dialog a").first(), question)
      .toHaveAttribute("href", place, { timeout: 1000 });
  }
  await expectWhollyHungarian(page);
});

test("a package and a PDF are in Hungarian", async ({ page }) => {
  const folder = scratch();
  const link = await assign(page, "Hét", ["rules"]);
  nimbook("pack", "scorm", ROOT, "--lang", "hu", "--assignment", link, "--out", join(folder, "hu.zip"));
  execFileSync("unzip", ["-q", join(folder, "hu.zip"), "-d", join(folder, "course")]);
  const site = await host({ "/": folder });
  await page.addInitScript(() => {
    const values = { "cmi.core.student_name": "Kővári, Éva", "cmi.core.student_id": "s17" };
    const fine = () => "true";
    const LMSSetValue = (name, value) => fine(Object.assign(values, { [name]: value }));
    const others = { LMSInitialize: fine, LMSCommit: fine, LMSFinish: fine, LMSGetLastError: () => "0" };
    Object.assign(window, {
      values,
      API: { LMSGetValue: (name) => values[name] ?? "", LMSSetValue, ...others },
    });
  });
  await page.goto(`${site.url}course/scorm-launch.html`);
  await expectWhollyHungarian(page);
  const book = page.frameLocator("iframe");
  await book.locator("#my-homework[data-ready]").getByRole("link", { name: "2. A szabályok" }).click();
  await book.locator("#rules-two-left[data-ready]").waitFor();
  await expect(book.locator(".site-language")).toHaveCount(0);
  await solve(book, exercisesOf("rules")[0]);
  await expect.poll(() => page.evaluate(() => window.values["cmi.core.score.raw"])).toBe("20");
  site.stop();

  const pdf = join(folder, "hu.pdf");
  nimbook("pack", "pdf", ROOT, "--lang", "hu", "--pages", "rules,small-games", "--out", pdf);
  const text = execFileSync("pdftotext", ["-raw", pdf, "-"], { encoding: "utf8" }).replace(/\s+/g, " ");
  expect(text).toMatch(/nyelvi modell fordította.*Tartalom.*Kis játékok.*\(\d+\. oldal\).*Tárgymutató/);
  expect(text.split("Tárgymutató").at(-1)).not.toMatch(/Kupacokban|Minősítésének|Játékfán/);
  expect(text).not.toMatch(/\b(the|and|page|answers?)\b/i);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the offline copy is of the reader's language alone", async ({ page }) => {
    const site = await host({ "/nim/": process.env.NIMBOOK_SITE });
    await visit(page, `${site.url}nim/hu/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
    site.stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    const game = await open(page, `${site.url}nim/hu/winning-move.html`, "find-it-yourself");
    await expect(status(game)).toHaveText("Te lépsz.");
    expect(site.sent.filter(({ path }) => !path.startsWith("/nim/hu/"))).toEqual([]);
  });
});
