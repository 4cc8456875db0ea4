import { expect, test } from "./fixtures.js";

const NAME = "<img src=x>李";
const GAMES = 3000;

/**
 * @param {import("./fixtures.js").Player} player
 * @returns {Promise<void>}
 */
async function openGames(player) {
  const game = (round) =>
    round % 3
      ? `[Round "${round}"] [White "Ana"] [Black "Bo"] 1. 76 98 2. 22 1-0\n`
      : `[Round "${round}"] [White "${NAME}"] [Black "Ana"] 1. 98 98 0-1\n`;
  const buffer = Buffer.from(Array.from({ length: GAMES }, (_, round) => game(round)).join(""));
  const chooser = player.page.waitForEvent("filechooser");
  await player.press("Menu", "Share", "Open a file");
  await (await chooser).setFiles({ name: "club.pgn", mimeType: "text/plain", buffer });
  await expect(player.twin).toContainText("3,000 games");
}

test("a file of games outlasts a reload, and is searched, reviewed and explored", async ({
  player,
  page,
}) => {
  // A smaller window has the steps between games, and the explorer, behind a button.
  await page.setViewportSize({ width: 1100, height: 620 });
  await player.open("?north=human&moves=C");
  await openGames(player);
  await player.open();
  await player.press("Menu", "Library");
  await player.twin.locator("input").fill("李");
  await expect(player.twin).toContainText("1,000 games");
  await expect(player.twin.locator("img")).toHaveCount(0);

  await player.press("1\\. ", "Next game");
  await expect(player.twin).toContainText("Game 2 of 1,000");
  await page.goBack();
  await expect(player.twin).toContainText("1,000 games");

  await player.press("1\\. ", "Menu", "Analyse", "Explorer");
  await expect(player.button("76\\(10\\), 2,000 games")).toBeAttached();
  await player.press("98\\(10\\), 1,000 games");
  await player.expectTrace(/^I /);
});

test("a file that storage has no room for still opens, and saving goes on", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (text, key) {
      if (text.length > 1 << 20) throw new DOMException("No", "QuotaExceededError");
      return put.call(this, text, key);
    };
  });
  await player.open("?north=human&speed=50&moves=C");
  await openGames(player);
  await expect(page.locator("#notices")).toContainText("were not kept");
  expect(Object.keys(await player.stored()).join()).not.toMatch(/library-|games-/);

  await player.press("Back$", "Back$", "Resume");
  await player.click(player.pit("F"));
  await player.expectSaved('moves: "CF"');
});
