import { KALAH, expect, test } from "./fixtures.js";

test("a double click on Try again does not reach Hint", async ({ player, page }) => {
  await player.open("?speed=100");
  await player.press("Learn", "Lessons", "1. Sowing", "Pit 4");
  await expect(player.button("Try again")).toBeEnabled();
  await player.look();
  await page.mouse.dblclick(...(await player.centreOf(player.button("Try again"))), { delay: 40 });
  await expect(player.button("Hint")).toBeEnabled();
  await player.look();
  await expect(player.twin).not.toContainText("Try pit");
});

test("the browser's Back closes what is open, one level at a time, and then leaves", async ({
  player,
  page,
}) => {
  await player.open("?north=human&speed=100");
  const back = () => page.evaluate(() => history.back());
  const level = () => page.evaluate(() => history.state?.level ?? 0);
  await player.press("Menu", "Home", "Learn", "Lessons", "1. Sowing", "Menu", "Settings");
  await expect.poll(level).toBe(3);
  await back();
  await expect(player.button("Resume")).toBeAttached();
  await back();
  await expect(player.button("Leave")).toBeAttached();
  await back();
  await expect(player.button("Friends")).toBeAttached();
  await page.keyboard.press("Escape");
  await expect(player.button("Undo")).toBeAttached();
  await player.expectTrace(KALAH);

  await player.press("Menu", "Resume");
  await expect(player.button("Undo")).toBeAttached();
  await expect.poll(level).toBe(0);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});
