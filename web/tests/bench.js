// Measures loading, frames, Perfect and a long history in the browser.
// Given the folder of an older site, and perhaps a number of rounds, it compares the two instead.

import { chromium } from "@playwright/test";
import { compare } from "./compare.js";
import { Player } from "./fixtures.js";
import { SITE, deepenSearches, launchOptions, median, searchers, serve } from "./site.js";

const RUNS = 5;
const SEARCH_MS = 2000;
const PERFECT_MOVES = 150;
const LONG_PROOF_MS = 45_000;
const HISTORY = 5000;
const SLOWLY = { timeout: 0, polling: 20 };
const list = (values) => values.map((value) => value.toFixed(0)).join(" ");

const browser = await chromium.launch(launchOptions);
const [baseline, rounds = RUNS] = process.argv.slice(2);
if (baseline) {
  await compare(browser, [baseline, SITE], Number(rounds));
  await browser.close();
  process.exit();
}
const site = await serve();

async function open(address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(deepenSearches);
  await page.goto(site.url + address);
  await page.locator("#cover").waitFor({ state: "hidden" });
  return page;
}

const loads = [];
for (let run = 0; run < RUNS; run++) {
  const page = await open("");
  const timeOf = (name) =>
    page.evaluate((name) => performance.getEntriesByName(name)[0].startTime, name);
  loads.push([await timeOf("first-contentful-paint"), await timeOf("playable")]);
  await page.close();
}
console.log(`First paint: median ${list([median(loads.map(([paint]) => paint))])} ms`);
console.log(
  `First playable frame: median ${list([median(loads.map(([, playable]) => playable))])} ms`,
);

/** Run in the page: the longest gap between animation frames until `done` says to stop. */
async function longestGap(searchMs) {
  const start = performance.now();
  const done = () =>
    searchMs ? performance.now() - start > searchMs : window.answeredAt > window.askedAt;
  let [last, longest] = [undefined, 0];
  while (!done()) {
    await new Promise(requestAnimationFrame);
    const now = performance.now();
    [last, longest] = [now, Math.max(longest, now - (last ?? now))];
  }
  return longest;
}

const page = await open("?speed=0.3&random-seed=1");
const press = (selector) => page.locator(selector).dispatchEvent("click");
await page.waitForFunction(() => navigator.serviceWorker.controller);

/** First the seeds move, and then the computer thinks. */
async function measure(nodes) {
  await page.evaluate((nodes) => (window.nodes = nodes), nodes);
  await press('[data-move="A"]');
  const without = await page.evaluate(longestGap, SEARCH_MS);
  await page.getByText(/^\w+ is thinking$/).waitFor({ state: "attached" });
  const during = await page.evaluate(longestGap, 0);
  const searchMs = await page.evaluate(() => window.answeredAt - window.askedAt);
  await press("button:text-is('Undo')");
  await page.waitForTimeout(1500);
  return { without, during, searchMs };
}

const trial = 10_000_000;
const nodes = Math.round((trial * SEARCH_MS) / (await measure(trial)).searchMs);
const runs = [];
for (let run = 0; run < RUNS; run++) runs.push(await measure(nodes));
const column = (name) => runs.map((run) => run[name]);
console.log(`Searches of ${nodes} nodes took ${list(column("searchMs"))} ms`);
console.log(`Longest frame gap without a search: ${list(column("without"))} ms`);
console.log(`Longest frame gap during a search: ${list(column("during"))} ms`);
console.log(
  `Ratio of the medians: ${(median(column("during")) / median(column("without"))).toFixed(2)}`,
);
await page.close();

/** Run in the page: notes how long the worker takes over each of Perfect's moves. */
function timePerfect() {
  const post = Worker.prototype.postMessage;
  window.moveTimes = [];
  Worker.prototype.postMessage = function (message) {
    const asked = performance.now();
    const note = ({ data }) => {
      if (data.done && data.id === message.id) window.moveTimes.push(performance.now() - asked);
    };
    if (message.question?.includes('"perfect"')) this.addEventListener("message", note);
    post.call(this, message);
  };
}

async function workerMegabytes(page) {
  const measure = async () =>
    (await (await import("./engine.js")).default()).memory.buffer.byteLength;
  return ((await searchers(page)[0].evaluate(measure)) / 1e6).toFixed(0);
}

const small = () => browser.newPage({ viewport: { width: 320, height: 320 } });
for (const sides of ["south=perfect&north=standard", "south=standard&north=perfect"]) {
  const page = await small();
  await page.addInitScript(timePerfect);
  await page.goto(`${site.url}?watch&speed=1000&random-seed=1&${sides}`);
  await page.waitForFunction((moves) => window.moveTimes.length >= moves, PERFECT_MOVES, SLOWLY);
  const times = (await page.evaluate(() => window.moveTimes)).toSorted((a, b) => a - b);
  const quick = times.filter((time) => time < 2000).length;
  console.log(
    `${sides}: ${quick} of ${times.length} moves under 2 s, median ${list([median(times)])} ms, ` +
      `longest ${list(times.slice(-1))} ms, worker ${await workerMegabytes(page)} MB`,
  );
  await page.close();
}

const proving = await small();
await proving.goto(`${site.url}?position=9-8-7-9-8-7-9-8-7-9-8-7-0-0-N&north=perfect`);
await proving.waitForTimeout(LONG_PROOF_MS);
console.log(`Worker after a long proof: ${await workerMegabytes(proving)} MB`);
await proving.close();

const keeper = await open("?game=kalah&north=easy&speed=1000&random-seed=1");
const player = new Player(keeper, site);
await player.playUntil("Rematch", (pit) => pit.dispatchEvent("click"));
const [, played] = Object.entries(await player.stored()).find(([key]) => key.startsWith("played"));
const copy = (_, id) => [
  `played-${id.toString(16).padStart(16, "0")}`,
  played.replace(/id: \d+/, `id: ${id}`),
];
await player.store(Array.from({ length: HISTORY }, copy));
await player.open();
const timeToShow = async (button, words) => {
  const start = performance.now();
  await player.press(button);
  await keeper.waitForFunction((words) => document.body.textContent.includes(words), words, SLOWLY);
  return list([performance.now() - start]);
};
console.log(`History of ${HISTORY}, pressed at once: ${await timeToShow("History", "Page 1")} ms`);
await timeToShow("Back", "Friends");
console.log(`Once it is read: ${await timeToShow("History", "Page 1")} ms`);
await timeToShow("Back", "Friends");
console.log(`Settings, to compare: ${await timeToShow("Settings", "High contrast")} ms`);

await browser.close();
site.close();
