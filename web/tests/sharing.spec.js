import { readFileSync } from "node:fs";
import { AFTER_C, Player, expect, test } from "./fixtures.js";

const NAME = "<img src=x>李";
const RECORD = `\ufeff[variant "oware abapa"]\r\n[South "${NAME}"]\r\n\r\n1.A c {<b>hi</b>}`;

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a friend's link opens the match, after asking", async ({ player, page, site, browser }) => {
  const elsewhere = await browser.newContext();
  const friend = new Player(await elsewhere.newPage(), site);
  await friend.open("?game=sungka&north=human&turn-limit=2&moves=AB");
  const line = await friend.trace();
  await friend.press("Menu", "Share", "Copy link");
  await expect(friend.twin).toContainText("Link copied");
  const link = await friend.page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain(`${site.url}#match=`);
  await elsewhere.close();

  await player.open("?moves=C");
  await page.goto("about:blank");
  await page.goto(link);
  await player.ready();
  await expect(player.twin).toContainText("Open this match?");
  await player.expectTrace(AFTER_C);
  await player.press("Open");
  await player.expectTrace(line);
  expect(page.url()).toBe(site.url);
});

test("a record opens from a file and is saved again, with its names as text", async ({
  player,
  page,
}) => {
  await player.open("?north=human");
  const chooser = page.waitForEvent("filechooser");
  await page.keyboard.press("Escape");
  await player.press("Share", "Open a file");
  await (
    await chooser
  ).setFiles({ name: "a.ogn", mimeType: "text/plain", buffer: Buffer.from(RECORD) });
  await player.expectTrace(/^Ac /);
  await expect(player.twin).toContainText(`${NAME}'s turn`);
  await expect(player.twin).toContainText("<b>hi</b>");
  await expect(player.twin.locator("img, b")).toHaveCount(0);

  const download = page.waitForEvent("download");
  await player.press("Menu", "Share", "Save record");
  expect((await download).suggestedFilename()).toMatch(/^oware-\d{4}-\d\d-\d\d-\d{6}\.ogn$/);
  expect(readFileSync(await (await download).path(), "utf8")).toContain(`[South "${NAME}"]`);
});

test("a file that is not UTF-8 opens, with a word about its letters", async ({ player, page }) => {
  const drop = (bytes) =>
    page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], "club.txt"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      [...bytes],
    );
  await player.open("?north=human");
  await drop(Buffer.from('[South "Zoë"]\r\n1. A c', "latin1"));
  await player.expectTrace(/^Ac /);
  await expect(player.twin).toContainText("some letters could not be read");
  await drop(Buffer.from('\ufeff[South "Zoë"]\r\n1. B d', "utf16le"));
  await player.press("Open");
  await expect(player.twin).toContainText("Zoë's turn");
});

test("a position is pasted, a rules file dropped, and a huge file refused", async ({
  player,
  page,
}) => {
  const drop = (text, times = 1) =>
    page.evaluate(
      ([text, times]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text.repeat(times)], "mine.ron"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      [text, times],
    );
  await player.open("?north=human");
  await page.evaluate(() => navigator.clipboard.writeText("1-2-3-4-5-6-1-1-1-1-1-1-0-0-N"));
  await page.keyboard.press("Control+v");
  await player.expectTrace("- 1-2-3-4-5-6-1-1-1-1-1-1-0-0-N");
  await drop(
    '(name: "Tiny", pits: 3, seeds: 2, sow_own_store: true, capture: Facing, ending: NoMove)',
  );
  await player.expectTrace("- 2-2-2-2-2-2-0-0-S");
  await drop(" ", 2 ** 26 + 1);
  await expect(player.twin).toContainText("mine.ron was not opened: it is over 64 MiB");
});
