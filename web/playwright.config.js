import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/site.js";

export default defineConfig({
  testDir: "tests",
  // Rendering in software takes every core. Only a hang takes this long.
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  forbidOnly: true,
  use: { launchOptions, viewport: { width: 720, height: 420 }, actionTimeout: 60_000 },
});
