// A SCORM package, run under scorm-again.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { host, nimbook, scratch } from "./support/host.js";
import { ROOT } from "./support/program.js";
import { exercisesOf, solve } from "./support/pupil.js";
import { button, expect, open, test } from "./support/reader.js";

const PLATFORM = `<!doctype html><title>Platform</title><script src="scorm12.js"></script><script>
  const real = new Scorm12API({ logLevel: 5 });
  real.loadFromJSON({ core: { student_id: "s17", student_name: "Kővári, Éva" }, ...window.stored });
  window.errors = [];
  window.API = Object.fromEntries(["Initialize", "GetValue", "SetValue", "Commit", "Finish", "GetLastError"].map((name) =>
    ["LMS" + name, (...words) => {
      if (name === "Commit" && window.down) return "false";
      if (name === "GetValue" && words[0] === "cmi.suspend_data" && window.newer) return window.newer;
      const result = real["LMS" + name](...words);
      if (real.LMSGetLastError() !== "0") errors.push([name, ...words]);
      if (name === "Commit") window.committed = real.renderCMIToJSONObject().cmi;
      if (name === "Finish") window.finished = true;
      return result;
    }]));
</script><iframe src="course/scorm-launch.html" width="1000" height="680"></iframe>`;

test("a package is closed halfway, resumed on another computer and finished", async ({ page, elsewhere }) => {
  const folder = scratch();
  const form = await open(page, "assign.html", "new-assignment");
  await form.getByLabel("2. The rules").check();
  await form.getByLabel("Title").fill("Rules & <endings>");
  await form.getByText("In a learning platform").click();
  const [zip] = await Promise.all([page.waitForEvent("download"), button(form, "scorm").click()]);
  execFileSync("unzip", ["-q", await zip.path(), "-d", join(folder, "course")]);
  execFileSync(
    "xmllint",
    [
      "--noout",
      "--schema",
      join(ROOT, "tests/browser/support/scorm.xsd"),
      join(folder, "course/imsmanifest.xml"),
    ],
    { stdio: "pipe" },
  );
  nimbook("pack", "scorm", ROOT, "--assignment", page.url(), "--out", join(folder, "same.zip"));
  expect(readFileSync(join(folder, "same.zip")).equals(readFileSync(await zip.path()))).toBe(true);

  writeFileSync(join(folder, "index.html"), `<meta charset="utf-8">${PLATFORM}`);
  copyFileSync(join(ROOT, "node_modules/scorm-again/dist/scorm12.js"), join(folder, "scorm12.js"));
  const site = await host({ "/": folder });
  const exercises = exercisesOf("rules");

  async function attend(stored, lesson) {
    const computer = await elsewhere();
    await computer.addInitScript((data) => Object.assign(window, { stored: data }), stored);
    await computer.goto(site.url);
    const launch = computer.frameLocator("iframe");
    const book = launch.frameLocator("iframe");
    await expect(book.locator(".who")).toContainText("Kővári, Éva");
    await book.locator("#my-homework").getByRole("link", { name: "2. The rules" }).click();
    await book.locator("#rules-two-left[data-ready]").waitFor();
    await lesson(book, launch, computer);
    await computer.locator("iframe").evaluate((frame) => frame.setAttribute("src", "about:blank"));
    await computer.waitForFunction(() => window.finished);
    expect(await computer.evaluate(() => [window.errors, localStorage.length])).toEqual([[], 0]);
    return computer.evaluate(() => window.committed);
  }

  const half = await attend({}, async (book, launch, computer) => {
    await solve(book, exercises[0]);
    await computer.evaluate(() => Object.assign(window, { down: true }).down);
    await solve(book, exercises[1]);
    await expect(launch.getByText("has not reached the learning platform")).toBeVisible();
    await computer.evaluate(() => Object.assign(window, { down: false }).down);
    await expect(launch.getByText("has not reached the learning platform")).toBeHidden();
    expect(await computer.evaluate(() => window.committed.core.score.raw)).toBe("40");
  });
  expect(half.core).toMatchObject({ lesson_status: "incomplete", exit: "suspend" });

  const whole = await attend({ suspend_data: half.suspend_data }, async (book) => {
    await expect(book.locator(`#${exercises[1].id}`)).toHaveAttribute("data-status", "right");
    for (const exercise of exercises.slice(2)) await solve(book, exercise);
  });
  expect(whole.core).toMatchObject({ lesson_status: "completed", score: { raw: "100" } });

  // A platform that gives its latest record lets the work of two open computers be merged.
  const merged = await attend({}, async (book, _, computer) => {
    await computer.evaluate((newer) => Object.assign(window, { newer }).newer, half.suspend_data);
    await solve(book, exercises[2]);
    await expect(book.locator(`#${exercises[1].id}`)).toHaveAttribute("data-status", "right");
  });
  expect(merged.core.score.raw).toBe("60");
  site.stop();
});
