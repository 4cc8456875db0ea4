import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { AFTER_C, KALAH, expect, test } from "./fixtures.js";
import { PROGRAMS, deepenSearches, searchers } from "./site.js";

const DESKTOP = join(PROGRAMS, "mancala");

test("a whole Kalah match by clicks on the canvas", async ({ player }) => {
  await player.open("?speed=50");
  await player.click(player.button("Play"));
  await expect(player.button("Play")).toHaveCount(0);
  await player.playUntil("Rematch", (pit) => player.click(pit));
  const [south, north] = (await player.trace()).split(" ")[1].split(":");
  expect(Number(south) + Number(north)).toBe(48);
});

for (const game of ["oware", "avalanche"]) {
  test(`${game} against the computer`, async ({ player }) => {
    await player.open(`?game=${game}&speed=200&random-seed=1`);
    await player.playUntil("Rematch", (pit) => player.click(pit));
    expect(await player.trace()).toMatch(/^F.*[a-f].* \d+:\d+$/);
  });
}

test("a random start is dealt from the address", async ({ player }) => {
  const dealt = /^- ((?:[1-5]-){6})\1(0-0-S)$/;
  // In a low window a level's plate describes the level, and a person's the match.
  await player.open("?start=random&random-seed=5&north=human");
  await player.expectTrace(dealt);
  await expect(player.twin).toContainText("Random layout");
});

test("two people start Sungka together, and the first choice stays unseen", async ({ player }) => {
  await player.open("?game=sungka&together&north=human&speed=20");
  await player.click(player.pit("A"));
  await expect(player.twin).toContainText("South has chosen");
  await expect(player.pit("A")).toContainText("7 seeds");
  await player.click(player.button("Continue"));
  await player.click(player.pit("c"));
  await player.expectTrace(/^Ac /);
  await player.click(player.pit("A"));
  await player.expectTrace("AcA 1-1-10-10-0-10-10-9-9-2-1-10-2-10-10-3-N-1-S");
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a tap makes a tuzdik in Toguz kumalak", async ({ player }) => {
    const position = "9-9-9-9-9-9-9-9-3-9-2-9-9-9-9-9-9-9-6-7-S";
    await player.open(`?game=toguz&position=${position}&north=human&speed=20`);
    await player.tap(player.pit("I"));
    await player.expectTrace("I 9-9-9-9-9-9-9-9-1-10-t-9-9-9-9-9-9-9-9-7-N");
    await expect(player.pit("b")).toContainText(/tuzdik/);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a Sungka round by touch, then the phone turns", async ({ player, page }) => {
    await player.open("?game=sungka&north=sharp&speed=200&random-seed=1");
    const [first, second] = [
      await player.centreOf(player.pit("A")),
      await player.centreOf(player.pit("B")),
    ];
    expect(second[0]).toBe(first[0]);
    await player.playUntil("(Continue|Rematch)", (pit) => player.tap(pit));
    await expect(player.twin).toContainText(/wins? round 1/);
    await player.tap(player.button("Continue"));
    await expect(player.button("Continue")).toHaveCount(0);
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);

    await page.setViewportSize({ width: 844, height: 390 });
    const rowOf = async (letter) => (await player.centreOf(player.pit(letter)))[1];
    await expect.poll(async () => (await rowOf("A")) - (await rowOf("B"))).toBe(0);
  });
});

test.describe("on a very dense screen", () => {
  test.use({ viewport: { width: 1500, height: 330 }, deviceScaleFactor: 3 });

  test("the canvas stays within the limit, and clicks still land", async ({ player, page }) => {
    await player.open("?north=human&speed=100");
    const canvas = page.locator("canvas");
    expect(await canvas.evaluate((it) => it.width)).toBeLessThanOrEqual(4096);
    expect((await canvas.boundingBox()).width).toBeCloseTo(1500, 0);
    await player.click(player.pit("C"));
    await player.expectTrace(AFTER_C);
  });
});

for (const game of ["kalah", "sungka"]) {
  test(`the same random seed gives the same ${game} demo as on the desktop`, async ({
    player,
    page,
  }, info) => {
    const flags = ["--game", game, "--random-seed", "7", "--watch", "--speed", "1000"];
    const rest = [
      "--matches",
      "1",
      "--trace",
      "--size",
      "320x320",
      "--data-dir",
      info.outputPath(),
    ];
    const output = execFileSync("xvfb-run", ["-a", DESKTOP, ...flags, ...rest], { stdio: "pipe" });
    const desktop = output.toString().match(/^\w+ \d+:\d+$/m)[0];

    const lines = [];
    await page.exposeFunction("traced", (line) => lines.push(line));
    await page.addInitScript(() => {
      const report = (changes) =>
        changes.forEach(({ target }) => window.traced(target.dataset.trace));
      new MutationObserver(report).observe(document, {
        subtree: true,
        attributeFilter: ["data-trace"],
      });
    });
    await page.setViewportSize({ width: 320, height: 320 });
    await player.open(`?watch&game=${game}&random-seed=7&speed=1000`);
    await expect
      .poll(() => lines.find((line) => line.includes(":")), { timeout: 240_000 })
      .toBe(desktop);
    // The demo plays on, so more than one match may have been counted by now.
    await expect(player.twin).toContainText(/Matches won by [^:]+: [1-9]|\d+ drawn/);
    expect(page.url()).toContain("?watch");
    expect(await player.stored()).toEqual({});
  });
}

test.describe("while the computer thinks", () => {
  async function startEndlessSearch({ player, page }) {
    await page.addInitScript(deepenSearches);
    await player.open("?speed=100&random-seed=1");
    await page.evaluate(() => (window.nodes = 1e15));
    await player.click(player.pit("A"));
    await expect(player.twin).toContainText("Standard is thinking");
    await expect.poll(() => searchers(page).length).toBe(1);
    await page.evaluate(() => (window.nodes = 0));
  }

  test("undo stops the worker, and play goes on", async ({ player, page }) => {
    await startEndlessSearch({ player, page });
    await player.click(player.button("Undo"));
    await player.expectTrace(KALAH);
    await expect.poll(() => searchers(page).length).toBe(0);
    await player.click(player.pit("B"));
    await player.expectTrace(/^B[a-f]+ .*S$/);
  });

  test("a worker that dies is replaced", async ({ player, page }) => {
    await page.addInitScript(() => {
      window.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          if (!String(args[0]).endsWith("/worker.js")) return;
          window.worker = this;
          this.addEventListener("message", () => (window.heardFromWorker = true));
        }
      };
    });
    await startEndlessSearch({ player, page });
    await page.waitForFunction(() => window.heardFromWorker);
    await page.evaluate(() => window.worker.terminate());
    await player.expectTrace(/^A[a-f]+ .*S$/);
  });
});

test("sound starts with the first gesture, and no frame is drawn at rest", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        window.audio ??= this;
      }
    };
    const { drawArrays } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawArrays = function (...args) {
      window.draws = (window.draws ?? 0) + 1;
      drawArrays.apply(this, args);
    };
  });
  await player.open("?north=human&speed=10");
  // The test driver's own calls count as gestures, so put the sound back to sleep first.
  await page.evaluate(() => window.audio.suspend());
  await player.click(player.pit("C"));
  await player.expectTrace(AFTER_C);
  await expect.poll(() => page.evaluate(() => window.audio.state)).toBe("running");
  const drawsInTwentyFrames = async () => {
    const before = window.draws;
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
    return window.draws - before;
  };
  await expect.poll(() => page.evaluate(drawsInTwentyFrames)).toBe(0);
});

test("a hidden tab rests, and plays on when it is shown", async ({ player, page }) => {
  // A headless tab is never hidden, so this does what a browser does to one.
  await page.addInitScript(() => {
    const [request, held] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (draw) =>
      request((time) => (document.hidden ? held.push(draw) : draw(time)));
    window.hide = (hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      held.splice(0).forEach((draw) => request(draw));
    };
  });
  await player.open("?watch&speed=1000");
  await page.evaluate(() => window.hide(true));
  const line = await player.trace();
  await page.waitForTimeout(2000);
  expect(await player.trace()).toBe(line);
  await page.evaluate(() => window.hide(false));
  await expect(player.twin).not.toHaveAttribute("data-trace", line);
});

test("the game keeps out of a notch, and can fill the screen", async ({
  player,
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 44, bottom: 20 } });
  await player.open("?north=human");
  expect(await page.locator("canvas").boundingBox()).toEqual({
    x: 44,
    y: 0,
    width: 676,
    height: 400,
  });
  await player.press("Menu", "Settings");
  await player.press("Full screen");
  await page.waitForFunction(() => document.fullscreenElement);
  await page.evaluate(() => document.exitFullscreen());
  await expect(player.button("Full screen")).toHaveAttribute("aria-checked", "false");
});
