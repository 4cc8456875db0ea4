import { readFileSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { AFTER_C, Player, expect, test } from "./fixtures.js";

const SAMPLES = new URL("../../tests/data/saves/1/", import.meta.url);
const BACKUP = fileURLToPath(new URL("../1-backup/backup.json", SAMPLES));

test("setup parameters apply once, and a reload resumes the match", async ({ player, page }) => {
  await player.open("?game=kalah&north=human&speed=50&utm_source=friend");
  expect(new URL(page.url()).search).toBe("?utm_source=friend");
  await player.click(player.pit("C"));
  await player.expectTrace(AFTER_C);
  await player.expectSaved('moves: "C"');
  await page.reload();
  await player.ready();
  await player.expectTrace(AFTER_C);
  await player.press("Menu", "Settings");
  await expect(player.button("1×")).toHaveAttribute("aria-pressed", "true");
});

test("a switch in the address can be turned off, and another value is refused", async ({
  player,
}) => {
  await player.open("?watch=no&empty-capture=No&seeds=3");
  await expect(player.twin).toContainText("Your turn");
  await player.expectSaved("capture: Facing,");
  await player.open("?watch=maybe");
  await expect(player.page.locator("#notices")).toContainText("maybe");
});

test("a parameter cannot name a command", async ({ player }) => {
  await player.open("?north=uci:true");
  await expect(player.page.locator("#notices")).toContainText('unknown level "uci:true"');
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
  await player.expectSaved('moves: "C"');
  await other.page.bringToFront();
  await other.open();
  await other.expectTrace(AFTER_C);
  await other.press("Menu", "Unfinished", "Oware");
  await other.expectTrace(/^A 0-5-5-5-5-4/);
});

test("two tabs on one match lose no move", async ({ player, context, site }) => {
  await player.open("?north=human&speed=50&moves=C");
  await player.expectSaved('moves: "C"');
  const other = new Player(await context.newPage(), site);
  await other.open("?speed=50");
  await other.press("Pit 6");
  await other.expectSaved('moves: "CF"');

  await player.page.bringToFront();
  await player.press("Undo");
  await player.expectTrace(/^CF /);
  await player.pit("a").dispatchEvent("click");
  await player.expectSaved('moves: "CFa"');

  await other.page.bringToFront();
  await other.pit("b").dispatchEvent("click");
  await expect(other.twin).toContainText("Both are kept");
  await other.expectSaved('moves: "CFb"');
  await other.expectSaved('moves: "CFa"');
});

test("a dropped database connection is opened again, and storage is asked to last", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      if (args[1] === "readwrite") window.database = this;
      return transaction.apply(this, args);
    };
    navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  await player.open("?north=human&speed=50");
  await player.expectSaved("Kalah");
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await page.evaluate(() => window.database.close());
  await player.press("Pit 3");
  await player.expectSaved('moves: "C"');
  await expect(page.locator("#notices")).toBeEmpty();
});

test("moves made while storage was full are saved once it has room", async ({ player, page }) => {
  await player.open("?north=human&speed=50");
  await player.expectSaved("Kalah");
  await page.evaluate(() => (window.put = IDBObjectStore.prototype.put));
  await page.evaluate(FAULTS.full);
  await player.press("Pit 3");
  await expect(page.locator("#notices")).toContainText("storage is full");
  await page.evaluate(() => (IDBObjectStore.prototype.put = window.put));
  await player.expectSaved('moves: "C"');
  await expect(page.locator("#notices")).toContainText("Saving works again");
});

test("the desktop's backup is restored, and backed up again with what was here", async ({
  player,
  page,
}) => {
  await player.open("?north=human&moves=A");
  await player.press("Menu", "Settings", "Saves");
  const chooser = page.waitForEvent("filechooser");
  await player.press("Restore");
  await (await chooser).setFiles(BACKUP);
  await expect(player.twin).toContainText("2 unfinished, 1 in the history, and 1 lesson");

  const download = page.waitForEvent("download");
  await player.press("Back up…");
  const keysOf = (path) => JSON.parse(readFileSync(path, "utf8")).files.map(([key]) => key);
  const keys = new Set(keysOf(await (await download).path()));
  expect([...keys]).toEqual(expect.arrayContaining(keysOf(BACKUP)));
  expect(keys.size).toBe(keysOf(BACKUP).length + 1);
  await player.press("Back$", "Back$", "Home", "History");
  await expect(player.button("Won 25–23")).toBeAttached();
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
