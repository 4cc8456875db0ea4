// The browser figures of docs/performance.md.

import { chromium } from "@playwright/test";
import { deepenSearches, launchOptions, serve } from "./site.js";

const RUNS = 5;
const SEARCH_MS = 2000;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const list = (values) => values.map((value) => value.toFixed(0)).join(" ");

const site = await serve();
const browser = await chromium.launch(launchOptions);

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

/** The game draws without pause in both halves: the seeds move, and then the computer thinks. */
async function measure(nodes) {
  await page.evaluate((nodes) => (window.nodes = nodes), nodes);
  await press('[data-move="A"]');
  const without = await page.evaluate(longestGap, SEARCH_MS);
  await page.getByText("Computer is thinking", { exact: true }).waitFor({ state: "attached" });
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

await browser.close();
site.close();
