import { execFileSync } from "node:child_process";
import { AFTER_C, expect, test } from "./fixtures.js";

// The system's own Firefox, which Playwright drives through WebDriver BiDi.
const executablePath =
  process.env.FIREFOX ??
  execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"]).toString().trim();
test.use({
  browserName: "firefox",
  channel: "moz-firefox",
  // Without a display Firefox has no WebGL.
  launchOptions: {
    executablePath,
    headless: false,
    firefoxUserPrefs: { "webgl.force-enabled": true },
  },
});

test("in Firefox a move is played, answered and saved", async ({ player }) => {
  await player.open("?speed=100");
  await player.click(player.button("Play"));
  await expect(player.button("Play")).toHaveCount(0);
  await player.click(player.pit("C"));
  await player.expectTrace(AFTER_C);
  await player.click(player.pit("A"));
  await player.expectTrace(/^CA[a-f]+ .*S$/);
  await player.expectSaved('moves: "CA');
});
