// The race to 100, on the smallest phone.
import { tap } from "./support/hands.js";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  hurry,
  open,
  status,
  test,
} from "./support/reader.js";

test.use({ hasTouch: true, viewport: { width: 320, height: 640 } });

const square = (race, number) => race.locator(`[data-action=pick][data-value="${number}"]`);

test("the race is won by touch, and a tap too far ahead is answered", async ({ page }) => {
  await hurry(page);
  const race = await open(page, "history.html", "race-to-100");
  await tap(square(race, 50));
  await expect(status(race)).toHaveText("You cannot go from 0 to 50. Choose a number from 1 to 10.");
  for (let total = 1; total <= 100; total += 11) {
    await expect(race).toHaveAttribute("data-turn", "reader");
    if (total === 45) await expectAccessible(page, "#race-to-100");
    await tap(square(race, total));
    await expect(square(race, total)).toHaveAccessibleName(`${total}: reached by you`);
  }
  await expect(status(race)).toContainText("You win!");
  await expectNoSidewaysScroll(page);
});

test("in the race, the keyboard follows the computer's move", async ({ page }) => {
  await hurry(page);
  const race = await open(page, "history.html", "race-to-100");
  await race.locator(".race [tabindex='0']").press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(status(race)).toContainText("The computer added");
  const total = Number(await race.locator(".computers").innerText());
  await expect(square(race, total + 1)).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(race.locator(".yours")).toHaveText(["2", `${total + 10}`]);
});
