import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/site.js";

export default defineConfig({
  testDir: "tests",
  // Most of a test is the start of the game, which uses one core.
  workers: 2,
  fullyParallel: true,
  // Only a hang takes this long.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  forbidOnly: true,
  use: { launchOptions, viewport: { width: 720, height: 420 }, actionTimeout: 60_000 },
});
