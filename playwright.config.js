import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/support/setup.js",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: {
    // The set-up serves the book on a free port, and says which before any worker reads this.
    baseURL: process.env.NIMBOOK_URL,
    actionTimeout: 15_000,
    // The tests of reading offline allow them again.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.HEADLESS_CHROMIUM ?? "/usr/bin/chromium" },
  },
});
