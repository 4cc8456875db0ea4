// What an iPhone does otherwise, imitated in Chromium.

import { fileURLToPath } from "node:url";
import { expect, test } from "./fixtures.js";

const BACKUP = new URL("../../tests/data/saves/1-backup/backup.json", import.meta.url);

/** Run in the page: a speaker starts only if a gesture has once started it. */
function imitateSafari() {
  navigator.standalone = true;
  const { resume } = AudioContext.prototype;
  AudioContext.prototype.resume = function () {
    this.isAllowed ||= ["pointerup", "keydown", "click"].includes(window.event?.type);
    return this.isAllowed ? resume.call(this) : new Promise(() => {});
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    window.hasChimed ||= this.buffer?.length === 1234;
    start.apply(this, args);
  };
}

test("the Home Screen app asks once for Safari's saves, and can chime", async ({
  player,
  page,
}) => {
  await page.addInitScript(imitateSafari);
  await player.open();
  await expect(player.twin).toContainText("Played in Safari before?");
  const choosing = page.waitForEvent("filechooser");
  await player.click(player.button("Restore"));
  const chooser = await choosing;
  expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
  await chooser.setFiles(fileURLToPath(BACKUP));
  await expect(player.twin).toContainText("2 unfinished");
  await expect(player.button("Continue")).toBeAttached();

  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.mancalaHost.setChime(new Float32Array(1234), 44100);
    window.mancalaHost.callForAttention("Your turn");
  });
  await page.waitForFunction(() => window.hasChimed);

  await player.open();
  await expect(player.playable().first()).toBeAttached();
  await expect(player.twin).not.toContainText("Safari");
});
