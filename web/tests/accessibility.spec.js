import AxeBuilder from "@axe-core/playwright";
import { AFTER_C, KALAH, expect, test } from "./fixtures.js";

async function tabTo(page, button) {
  for (let presses = 0; presses < 40; presses++) {
    if (await button.evaluate((it) => it === document.activeElement)) return;
    // Round again from the canvas, as the browser's own toolbar would lead.
    const isLast = () => document.activeElement === document.body;
    if (await page.evaluate(isLast)) await page.locator("canvas").focus();
    await page.keyboard.press("Tab");
  }
  throw new Error("Tab does not reach it");
}

test("a whole match by keyboard through the twin, setup included", async ({ player, page }) => {
  await player.open("?speed=100");
  await tabTo(page, player.button("Options"));
  await page.keyboard.press("Enter");
  await expect(player.button("3")).toBeAttached();
  await tabTo(page, player.button("3"));
  await page.keyboard.press("Enter");
  await expect(player.button("3")).toHaveAttribute("aria-pressed", "true");
  await tabTo(page, player.button("Play"));
  await page.keyboard.press("Enter");
  await expect(player.pit("D")).toHaveText("Pit 4, 3 seeds, ends in your store");
  await expect(player.pit("A")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(player.pit("B")).toBeFocused();

  await player.playUntil("Rematch", async () => {
    await expect(player.playable().and(page.locator(":focus"))).toHaveCount(1);
    await player.look();
    await page.keyboard.press("Space");
  });
  await expect(player.twin.locator(":focus")).toHaveText(/^(Rematch|Review|Play )/);
  await expect(page.getByRole("log")).toContainText(/Rookie sowed pit \d\..*(wins?|draw), \d+–\d+/);
});

test("the canvas takes the game's keys, and leaves the browser its own", async ({
  player,
  page,
}) => {
  await player.open("?north=human&speed=100");
  await page.keyboard.press("3");
  await player.expectTrace(AFTER_C);
  await page.keyboard.press("u");
  await player.expectTrace(KALAH);

  await page.evaluate(() => {
    window.swallowed = [];
    addEventListener("keydown", (event) => window.swallowed.push(event.defaultPrevented));
  });
  for (const key of ["F6", "Control", "Tab"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => window.swallowed)).toEqual([false, false, false]);
  await expect(player.pit("A")).toBeFocused();
});

test("axe finds nothing on any screen", async ({ player, page }) => {
  const check = async (words) => {
    await expect(player.twin).toContainText(words);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  };
  await player.open("?game=sungka&speed=100&position=0-0-0-0-0-0-1-1-2-3-0-0-0-0-37-54-S-1-S");
  await check("Your turn");
  await player.press("Hole 7");
  await check("You open round 2");
  await player.press("Scoreboard");
  await check("(2 burnt)");
  await player.press("Back", "Continue", "Menu");
  await check("Share and open");
  for (const [name, words] of [
    ["New match", "House rules"],
    ["Settings", "High contrast"],
    ["Share", "Copy link"],
  ]) {
    await player.press(name);
    await check(words);
    await player.press("Back");
  }
  await player.press("How to play");
  await check("Relays");
  await player.press("Controls");
  await check("Gamepad");
});

test("friends type their names into real fields, and keep them", async ({ player, page }) => {
  await player.open("?speed=100");
  await player.press("Friends", "Here");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.getByLabel("Name of player 1").fill("Luz <b>");
  await player.expectSaved("Luz <b>");
  await player.press("Play");
  await expect(player.twin).toContainText("Luz <b>'s turn");
  await player.expectSaved('South \\"Luz <b>');
  await player.open();
  await expect(player.twin).toContainText("Luz <b>'s turn");
});
