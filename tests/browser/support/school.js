// What a teacher and a student do on the way to a mark.
import { readFileSync } from "node:fs";
import { open } from "./reader.js";

export async function assign(page, title, chapters) {
  const form = await open(page, "assign.html", "new-assignment");
  for (const chapter of chapters) await form.locator(`[name="chapter:${chapter}.html"]`).check();
  await form.getByLabel("Title").fill(title);
  return form.getByLabel("The link for your class").inputValue();
}

export async function begin(page, link, name) {
  const desk = await open(page, link, "my-homework");
  await desk.getByLabel("Your full name").fill(name);
  await desk.getByRole("button", { name: "Begin" }).click();
  return desk;
}

export const codeOf = async (page) =>
  (await open(page, "homework.html", "my-homework")).locator("textarea[readonly]").inputValue();

export async function download(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name, exact: true }).click(),
  ]);
  return readFileSync(await file.path(), "utf8");
}

/** Runs in the page, and leaves no room in its storage. */
export function fillStorage() {
  for (let size = 1 << 22, key = 0; size > 0; key++) {
    try {
      localStorage.setItem(`filler${key}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

/** Runs in the page, and has the teacher's database refuse whatever is written to it. */
export function fillDatabase() {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...record) {
    put.apply(this, record);
    this.transaction.abort();
  };
}
