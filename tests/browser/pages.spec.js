// What every page owes every reader.
import {
  button,
  counter,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PAGES,
  test,
  type,
  visit,
} from "./support/reader.js";

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.use({
      colorScheme,
      reducedMotion: "reduce",
      viewport: { width: colorScheme === "dark" ? 320 : 1200, height: 800 },
    });

    for (const name of [...PAGES, "404", "print"]) {
      test(`${name} passes axe and never scrolls sideways`, async ({ page }) => {
        if (name === "print") {
          test.slow();
          await page.goto("print.html");
        } else {
          await visit(page, `${name}.html`);
        }
        await expectNoSidewaysScroll(page);
        await expectAccessible(page);
      });
    }

    for (const name of ["small-games", "nim-sum", "at-the-table", "misere"]) {
      test(`${name} passes axe with every example part of the way through`, async ({ page }) => {
        await visit(page, `${name}.html`);
        await page.evaluate(() => {
          for (const track of document.querySelectorAll(".track"))
            track.children[track.children.length - 2].click();
          for (const option of document.querySelectorAll(".options > :first-child")) option.click();
          document.querySelector("main > p [data-open]")?.click();
        });
        await expectNoSidewaysScroll(page);
        await expectAccessible(page);
      });
    }
  });
}

test("at 320 px the largest board and the largest numbers fit, with targets of 24 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const board = await open(page, `play.html#heaps=${Array(8).fill(31)}&show=nim-sum,values`, "board");
  await expectNoSidewaysScroll(page);
  expect((await counter(board, 7, 31).boundingBox()).width).toBeGreaterThanOrEqual(24);
  await expect(board.locator("[data-heap][tabindex='0']")).toHaveCount(8);
  await type(board, "3 4 5");
  await board.getByLabel("Show the nim-sum").uncheck();
  expect((await counter(board, 2, 5).boundingBox()).width).toBeGreaterThanOrEqual(44);

  for (const [name, id] of [
    ["nim-sum", "thirteen-in-binary"],
    ["nim-sum", "five-xor-seven"],
    ["winning-move", "two-three-seven"],
    ["at-the-table", "powers-of-two"],
    ["misere", "all-ones"],
  ]) {
    const stepper = await open(page, `${name}.html`, id);
    await type(stepper, "18446744073709551615");
    await button(stepper, "jump").last().click();
    await expectNoSidewaysScroll(page);
  }
});

// There the browser draws a plate of the page's colour behind all text, whatever its background.
test("in forced colours, at 200% zoom, no words vanish and nothing scrolls sideways", async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 640, height: 360 });
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  for (const name of PAGES) {
    await visit(page, `${name}.html`);
    const vanished = await page.evaluate(() => {
      for (const track of document.querySelectorAll(".track")) track.lastElementChild.click();
      const plate = getComputedStyle(document.body).backgroundColor;
      const hasWords = (element) => [...element.childNodes].some((node) => node.nodeValue?.trim());
      return [...document.querySelectorAll("body *")].filter(hasWords).flatMap((element) => {
        const { color, forcedColorAdjust } = getComputedStyle(element);
        return color === plate && forcedColorAdjust === "auto" ? [element.outerHTML] : [];
      });
    });
    expect(vanished, name).toEqual([]);
    await expectNoSidewaysScroll(page);
  }
});

test("the first game is on a phone's first screen", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await expect((await open(page, "index.html", "first-game")).locator(".live .board")).toBeInViewport({
    ratio: 1,
  });
});

async function expectFigure(page) {
  const replay = page.locator("#anna-and-bela");
  await expect(replay.getByRole("row")).toHaveCount(11);
  await expect(replay.getByText("Béla would love to pass").last()).toBeVisible();
  await expect(page.locator("[data-action]:visible, [data-take]:visible")).toHaveCount(0);
}

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 640 } });

  test("examples are whole figures and the contents still open", async ({ page }) => {
    await page.goto("rules.html");
    await expectFigure(page);
    await page.getByRole("button", { name: "Contents" }).click();
    await page.getByRole("link", { name: "4. The nim-sum" }).click();
    await expect(page.locator("#five-xor-seven").getByText("So 5 ⊕ 7 = 2.")).toBeVisible();
  });

  test("a position in the prose can be read, and is no button", async ({ page }) => {
    await page.goto("bouton.html");
    await expect(page.locator("main > p [data-open] > span").first()).toBeVisible();
    await expect(page.getByRole("main").getByRole("button")).toHaveCount(0);
  });
});

test("on paper examples are whole figures, in light colours", async ({ page }) => {
  await visit(page, "rules.html");
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expectFigure(page);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("if the WebAssembly cannot load, the page says so and shows figures", async ({ page }) => {
  await page.route(/\.wasm/, (route) => route.abort());
  await page.goto("rules.html");
  await expect(page.getByRole("alert").filter({ hasText: "could not load" })).toBeVisible();
  await expectFigure(page);
});

test("the console says why the widgets stopped", async ({ page }) => {
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  await page.addInitScript(() => {
    WebAssembly.instantiate = () => Promise.reject(new RangeError("Out of memory"));
  });
  await page.goto("rules.html");
  await expect.poll(() => logged.join()).toContain("Out of memory");
});

test("a piece that a page lacks gives a message and figures", async ({ page }) => {
  await page.route("**/history.html", async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/ assets\/kinds-choice-\w+\.wasm/, "");
    await route.fulfill({ body, contentType: "text/html" });
  });
  await page.goto("history.html");
  await expect(page.getByRole("alert").filter({ hasText: "could not load" })).toBeVisible();
  await expect(page.locator("[data-widget] .still").first()).toBeVisible();
  await expect(page.locator("[data-action]:visible, [data-take]:visible")).toHaveCount(0);
});

test("a trap in mid-play gives a message where the reader is, and figures", async ({ page }) => {
  await visit(page, "splitting.html");
  const kayles = await page.locator("main > p [data-open]").first().getAttribute("data-open");
  await visit(page, "rules.html");
  const chip = page.locator("main > p [data-open]").last();
  // This page has no code for Kayles.
  await chip.evaluate((it, value) => it.setAttribute("data-open", value), kayles);
  await chip.click();
  await expect(page.getByText("Something has gone wrong")).toBeInViewport();
  await expectFigure(page);
});

test("search finds a section, with or without its accent", async ({ page }) => {
  await visit(page, "index.html");
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("searchbox").fill("misere marienbad");
  await page.getByRole("link", { name: "Back to Marienbad" }).click();
  await expect(page).toHaveURL(/misere\.html\?found#back-to-marienbad/);
});

test("the choice of dark colours lasts, and blocked storage does no harm", async ({ page }) => {
  const dark = page.getByRole("button", { name: "Dark colours" });
  await visit(page, "index.html");
  await dark.click();
  await visit(page, "rules.html");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await visit(page, "index.html");
  await dark.click();
  await expect(dark).toHaveAttribute("aria-pressed", "true");
});
