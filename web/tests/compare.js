// Times two built sites in turn on a slowed processor: the start, each screen, and a long relay.

import { resolve } from "node:path";
import { Player } from "./fixtures.js";
import { median, serve } from "./site.js";

/** The buttons that lead from home to each screen: in the old site, and in the new. */
const ROUTES = {
  Friends: ["With a friend", "Friends"],
  Learn: ["Learn", "Learn"],
  Puzzles: ["Puzzles", "Learn > Puzzles"],
  Options: ["Options", "Options"],
  Settings: ["More > Settings", "Settings"],
  History: ["More > History", "History"],
  Analysis: ["Analyse", "Learn > Analyse"],
  Watch: ["Watch", "Watch"],
  Table: ["Play", "Play"],
  Menu: ["Play > Menu", "Play > Menu"],
  Help: ["Play > Menu > How to play", "Play > Menu > How to play"],
  Share: ["Play > Menu > Share", "Play > Menu > Share"],
};
/** Pit A sows 322 seeds and ends in the store, so no search follows. */
const RELAY = "?game=sungka&position=9-7-6-6-9-7-6-9-4-9-6-5-7-8-0-0-S-1-S";
const SLOWDOWN = 4;
/** With no frame for this long, the game is at rest. */
const REST_MS = 700;

/** Run in the page, before the game. Observers and microtasks run once a frame's work is over. */
function watchFrames() {
  const gl = WebGL2RenderingContext.prototype;
  let isDrawing = false;
  window.frameEnds = [];
  for (const name of ["drawArrays", "drawArraysInstanced"]) {
    const draw = gl[name];
    gl[name] = function (...parameters) {
      if (!isDrawing) {
        queueMicrotask(() => {
          isDrawing = false;
          window.frameEnds.push(performance.now());
        });
      }
      isDrawing = true;
      draw.apply(this, parameters);
    };
  }
  new MutationObserver(() => {
    if (document.getElementById("cover")?.hidden) window.playableAt ??= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["hidden"] });
}

/** Run in the page: from a press to the end of the frame that changes a text, or the position. */
async function timePress(button, awaited) {
  const twin = document.getElementById("twin");
  const read = () => (awaited === "text" ? twin.textContent : twin.dataset.trace);
  const [before, start] = [read(), performance.now()];
  window.frameEnds = [];
  button.click();
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => read() !== before && resolve());
    observer.observe(twin, { subtree: true, childList: true, attributes: true });
  });
  return { time: performance.now() - start, frameEnds: window.frameEnds };
}

/** A first visit, with nothing in any cache. */
class Visit {
  static async begin(browser, site) {
    const viewport = { width: 1280, height: 720 };
    const page = await browser.newPage({ viewport, serviceWorkers: "block" });
    page.setDefaultTimeout(120_000);
    await page.addInitScript(watchFrames);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    return Object.assign(new Visit(), { page, devtools, site, player: new Player(page, site) });
  }

  async open(address = "") {
    await this.page.goto(this.site.url + address);
    await this.page.waitForFunction(() => window.playableAt, null, { polling: 100 });
  }

  slowDown() {
    return this.devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  }

  async rest() {
    const isAtRest = (restMs) => performance.now() - window.frameEnds.at(-1) > restMs;
    await this.page.waitForFunction(isAtRest, REST_MS, { polling: 100 });
  }

  /** The processor time of the page's thread so far, which other programs do not add to. */
  async workMs() {
    const { metrics } = await this.devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  }

  async press(button, awaited = "text") {
    await this.rest();
    return button.evaluate(timePress, awaited, { timeout: 10_000 });
  }
}

async function timeStart(visit) {
  await visit.slowDown();
  await visit.open();
  return { "First playable frame": await visit.page.evaluate(() => window.playableAt) };
}

async function timeScreen(visit, screen, route) {
  const buttons = route.split(" > ").map((name) => visit.player.button(name));
  await visit.open();
  for (const button of buttons.slice(0, -1)) await visit.press(button);
  await visit.rest();
  await visit.slowDown();
  return { [`Opening ${screen}`]: (await visit.press(buttons.at(-1))).time };
}

async function timeRelay(visit) {
  await visit.open(RELAY);
  await visit.rest();
  await visit.slowDown();
  const before = await visit.workMs();
  const { frameEnds } = await visit.press(visit.player.pit("A"), "position");
  const gaps = frameEnds.slice(1).map((end, index) => end - frameEnds[index]);
  return {
    "Relay, work in a frame": ((await visit.workMs()) - before) / frameEnds.length,
    "Relay, median frame": median(gaps),
    "Relay, 95th percentile": gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length * 0.95)],
  };
}

/** Prints the median of each measure for the two folders, and the new one's over the old one's. */
export async function compare(browser, folders, rounds) {
  const sites = await Promise.all(folders.map((folder) => serve(resolve(folder))));
  const screens = Object.entries(ROUTES).map(
    ([screen, routes]) =>
      (visit, side) =>
        timeScreen(visit, screen, routes[side]),
  );
  const row = (name, ...cells) =>
    console.log(name.padEnd(24), ...cells.map((it) => it.padStart(8)));
  row(`Slowed ${SLOWDOWN} times, in ms`, "old", "new", "ratio");
  for (const measure of [timeStart, timeRelay, ...screens]) {
    const results = [[], []];
    for (let round = 0; round < rounds; round++) {
      // Neither always goes first.
      for (const side of round % 2 ? [1, 0] : [0, 1]) {
        const visit = await Visit.begin(browser, sites[side]);
        results[side].push(await measure(visit, side));
        await visit.page.close();
      }
    }
    for (const name of Object.keys(results[0][0])) {
      const [old, now] = results.map((runs) => median(runs.map((run) => run[name])));
      row(name, old.toFixed(1), now.toFixed(1), (now / old).toFixed(2));
    }
  }
  sites.forEach((site) => site.close());
}
