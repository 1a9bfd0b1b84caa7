import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chrome.ts";

// The specs play the release build in ../dist, which scripts/build writes.
export default defineConfig({
  testDir: "specs",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    launchOptions,
    viewport: { width: 1366, height: 768 },
  },
});
