import { expect, test } from "./fixtures.js";

/** The near player's plate, between the face and the buttons. */
const NAME_ON_PLATE = { x: 60, y: 372, width: 300, height: 48 };

/** A picture of an area, once nothing in it is fading. */
async function stillPicture(player, clip) {
  for (let last; ;) {
    await player.look();
    const picture = (await player.page.screenshot({ clip })).toString("base64");
    if (picture === last) return picture;
    last = picture;
  }
}

test("a name holds what is shown, and is drawn in any script", async ({ player, page }) => {
  await player.open();
  await player.press("Friends", "Here");
  const field = player.twin.locator("input").first();
  await player.click(field);
  await page.keyboard.type("abcdefghijklmnopqrstuvw");
  await expect(field).toHaveValue("abcdefghijklmnopqrst");
  await page.keyboard.press("Backspace");
  await expect(field).toHaveAttribute("value", "abcdefghijklmnopqrs");

  // DejaVu Sans has these, and the game's font has not. As boxes they would all look alike.
  // The first comes twice, to show that nothing but the name makes a picture differ.
  const looks = new Set();
  for (const name of ["😀", "😈", "ნ", "ო", "😀"]) {
    await field.fill(name);
    await expect(field).toHaveAttribute("value", name);
    await player.press("Play");
    await expect(player.playable().first()).toBeAttached();
    await expect(player.twin).toContainText(`${name}'s turn`);
    looks.add(await stillPicture(player, NAME_ON_PLATE));
    await player.press("Menu", "Home", "Friends", "Here");
  }
  expect(looks.size).toBe(4);
});

test("shortcuts work on a Russian layout, in the canvas and in the twin", async ({
  player,
  context,
  page,
}) => {
  await player.open("?north=human&moves=AaB");
  const devtools = await context.newCDPSession(page);
  for (const [focused, left] of [
    [page.locator("canvas"), /^Aa /],
    [player.button("Menu"), /^A /],
  ]) {
    await focused.focus();
    for (const type of ["keyDown", "keyUp"])
      await devtools.send("Input.dispatchKeyEvent", { type, key: "г", code: "KeyU" });
    await player.expectTrace(left);
  }
});
