import { readFileSync, readdirSync } from "node:fs";
import { AFTER_C, Player, expect, test } from "./fixtures.js";

const SAMPLES = new URL("../../tests/data/saves/1/", import.meta.url);

test("setup parameters apply once, and a reload resumes the match", async ({ player, page }) => {
  await player.open("?game=kalah&north=human&speed=50&utm_source=friend");
  expect(new URL(page.url()).search).toBe("?speed=50&utm_source=friend");
  await player.click(player.pit("C"));
  await player.expectTrace(AFTER_C);
  await player.stored();
  await page.reload();
  await player.ready();
  await player.expectTrace(AFTER_C);
});

test("a bad parameter is named, and the game still opens", async ({ player }) => {
  await player.open("?game=chess");
  await expect(player.twin).toContainText('unknown game "chess"');
  await expect(player.button("Play")).toBeAttached();
});

test("the desktop's saves open, and a damaged one is set aside", async ({ player }) => {
  await player.open();
  const read = (name) => [name.replace(".ron", ""), readFileSync(new URL(name, SAMPLES), "utf8")];
  await player.store([
    ...readdirSync(SAMPLES).map(read),
    ["match-00000000000000aa", "(version: 1, id"],
  ]);
  await player.open();
  await player.expectTrace(/^A 0-8-8-8/);
  await expect(player.twin).toContainText("set aside");
  const stored = Object.entries(await player.stored()).filter(([key]) => key.includes("0000aa"));
  expect(stored).toEqual([[expect.stringContaining(".set-aside-"), "(version: 1, id"]]);
});

const FAULTS = {
  blocked: () =>
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("No", "SecurityError");
      },
    }),
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No", "QuotaExceededError");
    };
  },
};

for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`${fault} storage gives one notice, and play goes on`, async ({ player, page }) => {
    await page.addInitScript(cause);
    await player.open("?north=human&speed=50");
    await expect(page.locator("#notices")).toContainText(`storage is ${fault}`);
    await player.click(player.pit("C"));
    await player.expectTrace(AFTER_C);
    await expect(page.locator("#notices")).toBeEmpty();
  });
}

test("two tabs each keep their match", async ({ player, context, site }) => {
  await player.open("?north=human&speed=50");
  const other = new Player(await context.newPage(), site);
  await other.open("?game=oware&north=human&speed=50&moves=A");
  await player.page.bringToFront();
  await player.click(player.pit("C"));
  await player.expectTrace(AFTER_C);
  await player.stored();
  await other.page.bringToFront();
  await other.open();
  await other.expectTrace(AFTER_C);
  await other.press("Menu", "Unfinished", "Oware");
  await other.expectTrace(/^A 0-5-5-5-5-4/);
});

test("a lost context recovers to the same match, even with no storage", async ({
  player,
  page,
}) => {
  await page.addInitScript(FAULTS.blocked);
  await player.open("?north=human&speed=50");
  await player.click(player.pit("C"));
  await player.expectTrace(AFTER_C);
  const reloaded = page.waitForEvent("load");
  await page
    .locator("canvas")
    .evaluate((it) => it.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await reloaded;
  await player.ready();
  await player.expectTrace(AFTER_C);
  await player.click(player.pit("F"));
  await player.expectTrace(/^CF /);
});
