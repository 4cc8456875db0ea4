// Puppeteer drives the system's own Firefox. Playwright sends it commands that the ESR lacks.

import { execFileSync } from "node:child_process";
import puppeteer from "puppeteer-core";
import { AFTER_C, expect, isElsewhere, readStorage, test } from "./fixtures.js";

const executablePath =
  process.env.FIREFOX ??
  execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"]).toString().trim();

const LAUNCH = {
  browser: "firefox",
  executablePath,
  // Without a display Firefox has no WebGL.
  headless: false,
  extraPrefsFirefox: { "webgl.force-enabled": true },
  defaultViewport: { width: 720, height: 420 },
  timeout: 120_000,
};

/** Clicks the canvas under one of the twin's buttons. */
async function click(page, selector) {
  const button = await page.waitForSelector(`#twin ${selector}:not([aria-disabled], [inert] *)`);
  // A control that has only just taken another's place takes no press.
  await new Promise((resolve) => setTimeout(resolve, 500));
  const { x, y, width, height } = await button.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

test("in Firefox a move is played, answered and saved", async ({ site }) => {
  const browser = await puppeteer.launch(LAUNCH);
  try {
    const [page, errors] = [await browser.newPage(), []];
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    page.on("request", (request) => isElsewhere(request.url(), site) && errors.push(request.url()));
    const trace = () => page.$eval("#twin", (twin) => twin.dataset.trace);

    await page.goto(`${site.url}?game=kalah&speed=100`);
    await page.waitForSelector("#cover", { hidden: true });
    await click(page, '[data-move="C"]');
    await expect.poll(trace).toBe(AFTER_C);
    await click(page, '[data-move="A"]');
    await expect.poll(trace).toMatch(/^CA[a-f]+ .*S$/);

    const stored = () => page.evaluate(readStorage).then((files) => Object.values(files).join());
    await expect.poll(stored).toMatch(/moves: "CA[a-f]/);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
