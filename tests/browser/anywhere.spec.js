// One built site, in every place that it may be put.
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { buildBook, host, TYPES } from "./support/host.js";
import { exercisesOf, solve } from "./support/pupil.js";
import { button, counter, expect, open, test, type, visit } from "./support/reader.js";

const SITE = process.env.NIMBOOK_SITE;

/** `book` is a page or a frame that shows the chapter on the nim-sum. */
async function expectWorking(book) {
  await book.locator("html[data-live]").waitFor();
  await expect(book.locator("[data-widget]:not([data-ready])")).toHaveCount(0);
  await button(book.locator("#five-xor-seven"), "jump").last().click();
  await expect(book.locator("#five-xor-seven .say")).toContainText("5 ⊕ 7 = 2");
  await solve(book, exercisesOf("nim-sum")[0]);
  const fonts = () =>
    [...document.fonts].filter((font) => font.status === "loaded").map((font) => font.family);
  expect(await book.locator("html").evaluate(fonts)).toContain("KaTeX_Main");
  await book.getByRole("button", { name: "Search" }).click();
  await book.getByRole("searchbox").fill("marienbad host");
  await book.getByRole("link", { name: "Back to Marienbad" }).click();
  await book.locator("#be-the-host[data-ready]").waitFor();
}

test("it works under a sub-path, from a host that knows no type for WebAssembly", async ({ page }) => {
  const site = await host({ "/a b/nim/": SITE }, { types: { ...TYPES, ".wasm": "text/plain" } });
  await page.goto(`${site.url}a b/nim/nim-sum.html`);
  await expectWorking(page);
  expect(site.sent.filter(({ path }) => /wasm\.js|classroom|study/.test(path))).toEqual([]);
  site.stop();
});

test("it works from a folder, the teacher's pages too", async ({ page }) => {
  await page.goto(pathToFileURL(`${SITE}/nim-sum.html`).href);
  await expectWorking(page);
  await button(await open(page, pathToFileURL(`${SITE}/mark.html`).href, "mark-book"), "demonstrate").click();
  await expect(page.locator(".summary")).toContainText("8 marked");
});

for (const sandbox of ["allow-scripts allow-forms", "allow-scripts"]) {
  test(`it works in a frame that has only ${sandbox}`, async ({ page, baseURL }) => {
    await page.goto("notices.txt");
    await page.setContent(
      `<iframe sandbox="${sandbox}" src="${baseURL}nim-sum.html" width="1100" height="680"></iframe>`,
    );
    const book = page.frameLocator("iframe");
    await book.getByRole("button", { name: "OK" }).click();
    await type(book.locator("#sum-read-small"), "25");
    await expect(book.locator("#sum-read-small")).toHaveAttribute("data-status", "right");
    await expectWorking(book);
  });
}

test("a page may not load from another origin, or run a script that is slipped into it", async ({ page }) => {
  const other = await host({ "/": SITE });
  await visit(page, "index.html");
  const slip = async (address) => {
    document.body.append(
      Object.assign(document.createElement("script"), { textContent: "window.slipped = true" }),
    );
    return [window.slipped, await fetch(address, { mode: "no-cors" }).catch(() => "refused")];
  };
  expect(await page.evaluate(slip, other.url)).toEqual([undefined, "refused"]);
  expect(other.sent).toEqual([]);
  other.stop();
});

test("what a reader does before the widgets are ready is not lost", async ({ page }) => {
  let release;
  const done = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => done.then(() => route.continue()));
  await page.goto("winning-move.html");
  await counter(page.locator("#move-first"), 0, 2).click();
  await button(page.locator("#move-first"), "check").click();
  await type(page.locator("#two-three-seven"), "9 9 1");
  release();
  await expect(page.locator("#move-first")).toHaveAttribute("data-status", "right");
  await expect(page.locator("#two-three-seven")).toContainText("Only the 1s column is odd");
});

test("the browser is asked to keep the storage once there is work in it, and only once", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      sessionStorage.requests = Number(sessionStorage.requests ?? 0) + 1;
    };
  });
  const requests = () => page.evaluate(() => sessionStorage.requests);
  for (const [place, exercise] of exercisesOf("nim-sum").slice(0, 2).entries()) {
    await visit(page, "nim-sum.html");
    expect(await requests()).toBe(place === 0 ? undefined : "1");
    await solve(page, exercise);
    expect(await requests()).toBe("1");
  }
});

test.describe("with service workers", () => {
  test.use({ serviceWorkers: "allow" });
  const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test("it works offline after one visit, without the teacher's code", async ({ page }) => {
    const site = await host({ "/nim/": SITE });
    await visit(page, `${site.url}nim/`);
    await kept(page);
    site.stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.goto(`${site.url}nim/nim-sum.html`);
    await expectWorking(page);
    expect(site.sent.filter(({ path }) => path.includes("classroom"))).toEqual([]);
  });

  test("the kept page stands in for a host's failure, but not for a page that is gone", async ({ page }) => {
    const site = await host({ "/": SITE });
    await visit(page, site.url);
    await kept(page);
    site.failure = 503;
    await page.goto(`${site.url}nim-sum.html`);
    await expectWorking(page);
    site.failure = 404;
    expect(await page.evaluate(async () => (await fetch("rules.html")).status)).toBe(404);
    site.stop();
  });

  test("data saver stops the offline copy", async ({ page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "connection", { value: { saveData: true } }),
    );
    await page.clock.install();
    await visit(page, "index.html");
    await page.evaluate(
      () =>
        Object.assign(navigator.serviceWorker, { register: () => Object.assign(window, { asked: true }) })
          .controller,
    );
    await page.clock.runFor(10_000);
    expect(
      await page.evaluate(async () => [
        window.asked,
        (await navigator.serviceWorker.getRegistrations()).length,
      ]),
    ).toEqual([undefined, 0]);
  });

  test("a new release arrives whole and keeps progress, and a half-uploaded one is not kept", async ({
    page,
  }) => {
    const exercise = '```exercise\nid = "a"\nkind = "sum"\nskill = "nim-sum"\nnumbers = [1, 2]\n```';
    const release = (word) =>
      buildBook(
        { one: `${word}\n\n${exercise}`, two: word },
        { "theme/css/mine.css": `body { --release: ${word}; }` },
      );
    const [old, next] = [release("old"), release("new")];
    const site = await host({ "/": old });
    const seen = async (name) => {
      await visit(page, `${site.url}${name}.html`);
      return page
        .locator("main > p:not([hidden])")
        .evaluate((text) => `${text.textContent} ${getComputedStyle(text).getPropertyValue("--release")}`);
    };
    const update = () =>
      page.evaluate(async () => {
        const registration = await (await navigator.serviceWorker.ready).update();
        const worker = registration.installing ?? registration.waiting ?? registration.active;
        while (!["activated", "redundant"].includes(worker.state))
          await new Promise((changed) => worker.addEventListener("statechange", changed));
        return worker.state;
      });
    expect(await seen("one")).toBe("old old");
    await type(page.locator("#a"), "3");
    await kept(page);
    site.folders["/"] = next;
    site.folders["/two.html"] = `${old}/two.html`;
    expect(await update()).toBe("redundant");
    delete site.folders["/two.html"];
    expect(await seen("one")).toBe("new new");
    await expect(page.locator("#a")).toHaveAttribute("data-status", "right");
    expect(await update()).toBe("activated");
    site.stop();
    expect(await seen("two")).toBe("new new");
  });
});

test("a chapter can be read and played in Firefox", async ({ baseURL }) => {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
  });
  try {
    const page = await firefox.newPage();
    await page.goto(`${baseURL}winning-move.html`);
    await page.waitForSelector("html[data-live]");
    for (const control of [
      '#move-first [data-heap="0"][data-take="2"]',
      "#move-first [data-action=check]",
      '#find-it-yourself [data-heap="2"][data-take="6"]',
    ]) {
      await page.locator(control).click();
    }
    await page.waitForSelector('#find-it-yourself[data-turn=reader]:not([data-position="2,3,7"])');
    await page.reload();
    await page.waitForSelector("#move-first[data-status=right]");
    expect(await page.evaluate(() => [...document.fonts].some((font) => font.status === "loaded"))).toBe(
      true,
    );
  } finally {
    await firefox.close();
  }
});
