// What is printed: the book as a PDF, and worksheets.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { nimbook, scratch } from "./support/host.js";
import { ROOT } from "./support/program.js";
import { button, expect, test } from "./support/reader.js";
import { assign } from "./support/school.js";

const run = (program, ...words) => execFileSync(program, words, { encoding: "utf8", maxBuffer: 1 << 26 });

/** The text of each page, by its number, with single spaces. */
const pagesOf = (pdf) =>
  `\f${run("pdftotext", "-raw", pdf, "-")}`
    .split("\f")
    .slice(0, -1)
    .map((page) => page.normalize("NFKC").replace(/\s+/g, " "));

function pack(...options) {
  const pdf = join(scratch(), "book.pdf");
  nimbook("pack", "pdf", ROOT, ...options, "--out", pdf);
  return { pdf, pages: pagesOf(pdf), facts: run("pdfinfo", pdf) };
}

/** What only a screen can do, and the names of its buttons. */
const FOR_A_SCREEN = [
  /\b(press(es|ed|ing)?|taps?|click|tick|drag|scroll|buttons?|keyboard|browser|touch screen)\b/gi,
  /\b(type (in|into|an?|another|any|some|your|\d)|box (above|below)|ask for a hint)\b/gi,
  /\b(perfect computer|computer (to )?starts?)\b/gi,
  /\b(Undo|Rejoin|Restart|New numbers|Show the solution)\b/g,
];

test("the PDF is a book whose page numbers are true, and it asks for no screen", () => {
  test.slow();
  const { pdf, pages, facts } = pack();
  expect(facts).toMatch(/Title: +Nimbook\n.*Author: +The Nimbook authors\n.*\(A4\)/s);
  expect(pages[1]).toContain("The Nimbook authors");

  const start = (name) => Number(pages[2].match(new RegExp(`${name} (\\d+)`))[1]);
  for (const name of ["Part II: Beyond Nim", "4. The nim-sum", "Answers", "Index"]) {
    expect(pages[start(name)]).toContain(`${start(name)} ${name} `);
  }
  const second = start("4. The nim-sum") + 1;
  expect(pages[second]).toMatch(new RegExp(`^Part I: Nim 4. The nim-sum ${second} `));
  const between = (first, next) => pages.slice(start(first), next && start(next)).join(" ");

  const references = [...between("Glossary", "Sources").matchAll(/See ([A-Z][^.()]+) \(page (\d+)\)/g)];
  expect(references.length).toBeGreaterThan(20);
  for (const [, heading, page] of references) expect(pages[page]).toContain(heading);

  const answers = [...between("Answers", "Index").matchAll(/(\d+\.\d+) \(page (\d+)\)/g)];
  expect(answers.length).toBeGreaterThan(100);
  for (const [, label, page] of answers) expect(pages[page]).toContain(`Exercise ${label} `);

  const entries = [
    ...between("Index").matchAll(/(\p{Lu}\p{Ll}+)(?:[\p{L}’–, -]|(?<=\p{Lu})\.)*?((?:, \d+)+)/gu),
  ];
  expect(entries.map(([, word]) => word)).toEqual(expect.arrayContaining(["Mex", "Pairing", "Pacioli"]));
  for (const [, word, numbers] of entries)
    for (const page of numbers.match(/\d+/g)) expect(pages[page].toLowerCase()).toContain(word.toLowerCase());

  const bookmarks = run("pdftohtml", "-xml", "-stdout", "-i", "-l", "1", pdf);
  expect(bookmarks).toContain(`<item page="${start("4. The nim-sum")}">4. The nim-sum</item>`);

  // The page for teachers tells how to use the site.
  const text = between("Start here", "For teachers") + between("Answers");
  expect(text).not.toContain("See See");
  const found = FOR_A_SCREEN.flatMap((words) => [...text.matchAll(words)]);
  expect(found.map(({ index }) => text.slice(index - 40, index + 40))).toEqual([]);
});

test("a students' edition has the chosen pages, on their paper, without the answers", () => {
  const { pages, facts } = pack("--answers", "none", "--pages", "rules,history", "--paper", "letter");
  expect(facts).toContain("(letter)");
  const text = pages.join(" ");
  expect(text).toMatch(/Exercise 1\.1 .* Long and short\./);
  expect(text).toContain("(chapter 10 of the full book)");
  expect(text.match(/At most twelve|Answers|answers are|Exercise 3\.1|For teachers/)?.[0]).toBeUndefined();
});

test("a worksheet of fifteen exercises takes two pages, with room for each answer", async ({ page }) => {
  await page.addInitScript(() => {
    window.print = () => undefined;
  });
  await assign(page, "Moves", ["rules", "winning-move"]);
  await page.getByText("On paper", { exact: true }).click();
  await page.getByLabel("Your students").fill("Ann\nBo");
  for (const format of ["A4", "Letter"]) {
    await button(page, "worksheets").click();
    const path = join(scratch(), "sheets.pdf");
    await page.pdf({ path, format });
    const pages = pagesOf(path).slice(1);
    expect(pages.map((text) => text.match(/Ann|Bo\b/)[0])).toEqual(["Ann", "Ann", "Bo", "Bo"]);
    expect(pages.join().match(/Answer:/g)).toHaveLength(30);
  }
});
