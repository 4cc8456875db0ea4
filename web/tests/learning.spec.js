import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";

/** South could win by 8 with pit 5. Its first move throws that away, and the rest is best play. */
const BLUNDER = "?position=1-1-2-2-2-0-0-1-1-4-1-0-11-10-S&moves=DeCdAcFEbBaCbFDFEcF&speed=100";

/** Checks that the twin says this, and that axe finds nothing there. */
async function expectScreen(player, words) {
  await expect(player.twin).toContainText(words);
  expect((await new AxeBuilder({ page: player.page }).analyze()).violations).toEqual([]);
}

/** Asks for a hint, and returns the button of the pit that it names. */
async function hint(player) {
  await player.press("Hint");
  const line = player.twin.getByText(/^Try (pit|hole) \d/);
  const [number] = (await line.textContent()).match(/\d/);
  return player.pit("ABCDEFG"[number - 1]);
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a lesson by touch, with a wrong move, is remembered", async ({ player, page }) => {
    await player.open("?speed=100");
    await player.tap(player.button("Learn"));
    await player.tap(player.button("Lessons"));
    await player.tap(player.button("1. Sowing"));
    await expectScreen(player, "Pick pit 1");
    await player.tap(player.pit("D"));
    await expect(page.getByRole("log")).toContainText(/Not quite.*start with pit 1/);
    await player.tap(player.button("Try again"));
    await player.expectTrace(/^- /);
    await player.tap(player.pit("A"));
    await expect(player.twin).toContainText("Sow pit 6");
    await player.tap(player.pit("F"));
    await expect(player.twin).toContainText("Lesson done");
    await player.expectSaved("solved_at");

    await player.open();
    await player.press("Learn", "Lessons");
    await expectScreen(player, "1. Sowing, done");
  });
});

test("a hint names the best move and the reason", async ({ player, page }) => {
  await player.open("?position=5-1-0-4-0-6-2-5-0-7-1-3-9-5-S&speed=100");
  await page.keyboard.press("h");
  await expect(page.getByRole("log")).toContainText(/Try pit \d\. .*aptures 8/);
});

test("a review finds the blunder, which is then tried again", async ({ player }) => {
  await player.open(BLUNDER);
  await player.click(player.button("Review"));
  await expect(player.twin).toContainText("Your accuracy");
  await player.press("Report", "Show move 1");
  await expect(player.pit("E")).toContainText("worth exactly +8");
  await player.press("Show me pit 5");
  await player.expectTrace(/^E[A-F]*[a-f]/);
  await expectScreen(player, /Graph of the expected margin\. (\d+) of \1 proven/);
  await player.click(player.button("Graph"));
  await expect(player.twin).toContainText(/Move [1-9]\d* of/);

  await player.press("Report");
  await expectScreen(player, /The move that decided it.*Move 1, You\..*cost 10 seeds/);
  await player.press("Try move 1 again");
  await expect(player.twin).toContainText("Find a better move");
  await player.click(player.pit("E"));
  await expect(player.twin).toContainText("Yes, pit 5 is best");
  await player.press("Review", "Leave");
  await expect(player.button("Rematch")).toBeAttached();
});

test("a puzzle is solved through the twin, and opened again", async ({ player }) => {
  await player.open("?seeds=4&speed=100");
  await player.press("Menu", "Home", "Learn", "Puzzles");
  await expectScreen(player, "A puzzle for you");
  await player.press("Grade and theme", "Hard$", "Hard puzzle 1$");
  await expect(player.twin).toContainText("Hard puzzle 1 of");
  const start = await player.trace();
  const solved = player.twin.getByText("Solved", { exact: true });
  for (;;) {
    await expect(player.playable().or(solved).first()).toBeAttached();
    if (await solved.count()) break;
    const [pit, before] = [await hint(player), await player.trace()];
    await pit.dispatchEvent("click");
    await expect(player.twin).not.toHaveAttribute("data-trace", before);
  }
  await player.press("Leave", "Hard puzzle 1, solved with help");
  await player.expectTrace(start);
});

test("a position is set up, valued and played against a level", async ({ player }) => {
  await player.open("?speed=100");
  await player.press("Learn", "Analyse", "Set up", "Board", "Clear the board");
  await expectScreen(player, "This cannot be played");
  for (const letter of "EEFc") await player.click(player.pit(letter));
  await player.press("North's store");
  await player.expectTrace("- 0-0-0-0-2-1-0-0-1-0-0-0-0-1-S");
  await expect(player.pit("F")).toContainText("worth exactly +1");
  await player.press("Done", "Play from here", "Perfect");
  await expect(player.twin).toContainText("Your turn");
  await player.click(player.pit("F"));
  await player.expectSaved('moves: "F"');
});

test("the demo explains its move, and opens a tree", async ({ player, site }) => {
  // Nobody can move before the search worker has come.
  const release = site.hold("engine_bg.wasm");
  await player.open("?watch&south=depth-3&north=depth-2&speed=0.1");
  await player.press("Pause", "Show thinking");
  await expect(player.button("Hide thinking")).toBeAttached();
  release();
  await expectScreen(player, /At depth \d it has seen \d+ positions/);
  await expect(player.pit("C")).toContainText("worth");
  await player.press("Search tree");
  await expectScreen(player, /Move 1, Depth 3, Pit 3( · \d+ cut)?: \+2, the best/);
});

test("the history keeps what it has when storage fills up", async ({ player, page }) => {
  await player.open("?position=0-0-0-0-0-1-2-2-2-2-2-2-20-15-S&speed=100");
  await player.press("Pit 6");
  await expect(player.button("Rematch")).toBeAttached();
  await expect.poll(async () => Object.keys(await player.stored()).join()).toContain("played-");
  const kept = await player.stored();

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No", "QuotaExceededError");
    };
  });
  await player.press("Rematch");
  await expect(page.locator("#notices")).toContainText("storage is full");
  await player.press("Pit 6");
  await expect(player.button("Rematch")).toBeAttached();
  expect(await player.stored()).toEqual(kept);

  await player.open();
  if (await player.button("Menu").count()) await player.press("Menu", "Home");
  await player.press("History");
  await expectScreen(player, "Lost 21–27 to Standard");
  await expect(player.twin).toContainText("Kalah · 4 seeds");
  await expect(player.twin.getByLabel("Standard. Won 0, drawn 0, lost 1.")).toBeAttached();
});

test("Perfect shows a slow proof's progress, and moves when told to", async ({ player }) => {
  await player.open("?position=9-8-7-9-8-7-9-8-7-9-8-7-0-0-N&north=perfect&speed=100");
  await expect(player.twin).toContainText(/is proving its move: \d+%/);
  await player.click(player.button("Move now"));
  await expect(player.twin).toContainText("Played its best guess.");
});

test("a whole review, from the history and back to it", async ({ player }) => {
  await player.open("?position=0-0-0-0-2-1-2-2-2-2-2-2-22-11-S&speed=100");
  await player.press("Pit 5");
  await player.expectTrace(/^E /);
  await player.press("Pit 6", "Menu", "Home", "History", "Drew 24–24");
  await expect(player.twin).toContainText(/(\d+) of \1 proven/);
  await expect(player.twin).toContainText("Your accuracy");
  await player.press("Report", "Show move 1");
  await player.press("Next move");
  await player.expectTrace(/^E /);
  await expect(player.twin).toContainText("cost 2 seeds");
  await player.press("Next move");
  await player.expectTrace("EF 24:24");
  await player.press("Previous move", "Report", "All moves", "1. You, pit 5");
  await player.expectTrace(/^E /);
  await player.press("Previous move", "Pit 6");
  await expect(player.twin).toContainText("Exploring from move 0");
  await player.press("Return", "Report");
  const download = player.page.waitForEvent("download");
  await player.press("Save record");
  expect(readFileSync(await (await download).path(), "utf8")).toContain("[%cost 2] [%best F]");
  await player.press("Back", "Leave");
  await expect(player.button("Drew 24–24")).toBeAttached();
});

test("the daily puzzle changes at midnight UTC, and the one under way stays", async ({
  player,
  page,
}) => {
  // Only the date is set, so that timers and frames run as usual.
  await page.addInitScript(() => (Date.now = () => window.today ?? Date.UTC(2027, 0, 1, 23, 59)));
  await player.open("?north=human&speed=100");
  const match = await player.trace();
  const openTodays = async () => {
    await player.press("Learn", "Today");
    await expect(player.twin).not.toHaveAttribute("data-trace", match);
    return player.trace();
  };
  await player.press("Menu", "Home");
  const before = await openTodays();
  await page.evaluate(() => (window.today = Date.UTC(2027, 0, 2, 0, 1)));
  await player.press("Menu", "Resume");
  await player.expectTrace(before);
  await player.press("Leave");
  await player.expectTrace(match);
  expect(await openTodays()).not.toBe(before);
});

test("an analysis deepens, rests in a hidden tab, and outlasts a reload and a link", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    const listen = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage").set;
    window.answers = 0;
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(hear) {
        listen.call(this, (event) => {
          if (event.data?.type === "answer") window.answers++;
          hear(event);
        });
      },
    });
    window.hide = (hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
  });
  const depth = async () => Number((await player.twin.textContent()).match(/Depth (\d+)/)?.[1]);
  const answersInASecond = async () => {
    const before = await page.evaluate(() => window.answers);
    await page.waitForTimeout(1000);
    return (await page.evaluate(() => window.answers)) - before;
  };

  await player.open("?game=oware&north=human&moves=Ac&speed=100");
  await player.press("Menu", "Analyse", "Previous move");
  await player.click(player.pit("e"));
  await player.expectTrace(/^Ae /);
  await expect.poll(depth).toBeGreaterThan(0);
  await expect.poll(depth).toBeGreaterThan(await depth());

  await page.evaluate(() => window.hide(true));
  await expect.poll(answersInASecond).toBe(0);
  await page.evaluate(() => window.hide(false));
  await expect.poll(answersInASecond).toBeGreaterThan(0);

  await player.expectSaved("1. A c ( e )");
  await page.reload();
  await player.ready();
  await player.expectTrace(/^Ae /);
  await player.press("Moves", "More", "Copy link");
  await expect(player.twin).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await player.press("Back", "Leave");
  await player.expectTrace(/^Ac /);
  await expect.poll(answersInASecond).toBe(0);

  await page.goto("about:blank");
  await page.goto(link);
  await player.ready();
  await player.expectTrace(/^Ae /);
  await expect(player.button("Set up")).toBeAttached();
});
