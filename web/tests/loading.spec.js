import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures.js";
import { APP, SITE, deployNext, keptForOffline } from "./site.js";

const GAME = readFileSync(join(SITE, APP, "game_bg.wasm"));

test("the page shows real progress, and says when the download breaks", async ({
  player,
  page,
  site,
}) => {
  let download;
  site.intercept = (request, response) => {
    if (!request.url.endsWith("game_bg.wasm")) return false;
    download = response.writeHead(200, { "Content-Length": GAME.length });
    download.write(GAME.subarray(0, GAME.length / 2));
    return true;
  };
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.getByAltText("A carved wooden board")).toBeVisible();
  await expect.poll(() => page.locator("progress").evaluate((it) => it.position)).toBeCloseTo(0.5);

  download.destroy();
  await expect(page.locator("#message")).toContainText("could not be downloaded");
  site.intercept = () => false;
  await page.locator("#retry").click();
  await player.ready();
  player.errors.length = 0;
});

test("a module that fails to start is not blamed on the connection", async ({
  player,
  page,
  site,
}) => {
  site.intercept = ({ url }, response) => url.endsWith("game_bg.wasm") && response.end("no module");
  await page.goto(site.url);
  await expect(page.locator("#message")).toContainText("This browser could not run the game");

  site.intercept = () => false;
  await page.addInitScript(() => {
    WebAssembly.instantiateStreaming = () => Promise.reject(new RangeError("Out of memory"));
  });
  await page.reload();
  await expect(page.locator("#message")).toContainText("not enough memory");
  player.errors.length = 0;
});

test("without WebGL2 the page says so", async ({ page, site }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(site.url);
  await expect(page.locator("#message")).toContainText("needs WebGL2");
});

test("a panic gives a plain message", async ({ player, page }) => {
  await player.open();
  // The game panics on a message that the page never sends.
  await page.evaluate(async (app) => {
    const { tell } = await import(`./${app}/messages.js`);
    setTimeout(() => tell({ type: "nonsense" }));
  }, APP);
  await expect(page.locator("#message")).toContainText("Something went wrong");
  await expect(page.locator("#retry")).toBeVisible();
  expect(player.errors.splice(0).join()).toContain("panicked");
});

test("it is installable, and plays offline after one visit", async ({
  player,
  page,
  site,
  context,
}) => {
  await player.open();
  await keptForOffline(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // Every test's profile is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  site.close();
  await context.setOffline(true);
  await player.open("?game=sungka&speed=100");
  await player.click(player.pit("B"));
  await player.expectTrace(/^B[a-g]+ /);
  // The browser logs its own failed look for an update.
  expect(player.errors.splice(0).filter((error) => !error.includes("script"))).toEqual([]);
});

test("an update takes over whole, once the old version has closed", async ({
  player,
  page,
  site,
}, info) => {
  await player.open();
  await keptForOffline(page);

  deployNext(site, info);
  const versionsInUse = async () => {
    await player.open();
    const files = await page.evaluate(() =>
      performance.getEntriesByType("resource").map((it) => it.name),
    );
    return [...new Set(files.join().match(/app-\w+/g))];
  };
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  const hasUpdate = async () => Boolean((await navigator.serviceWorker.ready).waiting);
  await expect.poll(() => page.evaluate(hasUpdate)).toBe(true);
  expect(await versionsInUse()).toEqual([APP]);

  await expect(async () => {
    await page.goto("about:blank");
    await page.waitForTimeout(1000);
    expect(await versionsInUse()).toEqual(["app-next"]);
  }).toPass();
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining("app-next")]);
});

test("a language that a deploy has removed comes with the new version", async ({
  player,
  page,
  site,
}, info) => {
  // The live server's refusals are JSON, as a language is.
  site.intercept = ({ url }, response) =>
    url.includes(`${APP}/language-`) && response.writeHead(404).end('{"code":"not_found"}');
  await player.open();
  await keptForOffline(page);
  await player.press("Settings", "Language", "Русский");
  await expect(player.twin).toContainText("Русский could not be downloaded");
  await expect(player.button("Back")).toBeAttached();

  deployNext(site, info);
  await player.press("Русский");
  await expect(player.button("Друзья")).toBeAttached();
  await expect(page.locator("script")).toHaveAttribute("src", /app-next/);
  expect(player.errors.splice(0).filter((error) => !error.includes("404"))).toEqual([]);
});

test("a kept page gives way when the server's API has moved on", async ({
  player,
  page,
  site,
}, info) => {
  await player.open();
  await keptForOffline(page);
  deployNext(site, info);
  site.intercept = ({ url }, response) =>
    url.endsWith("api/health") && response.end('{"mancala_api":2,"saving":true}');
  await page.reload();
  await expect(page.locator("script")).toHaveAttribute("src", /app-next/);
});

test("a browser without SIMD gets the plain engine, and keeps it for offline play", async ({
  player,
  page,
  site,
  context,
}) => {
  const plain = [];
  site.intercept = ({ url }, response) => {
    if (url.endsWith("engine_plain.wasm")) plain.push(url);
    if (!url.endsWith("engine_bg.wasm")) return false;
    return response.writeHead(200, { "Content-Type": "application/wasm" }).end("no module");
  };
  await player.open();
  await keptForOffline(page);
  expect(plain).not.toEqual([]);

  site.close();
  await context.setOffline(true);
  await player.open("?first=north&speed=100");
  await player.expectTrace(/^[a-f]+ /);
  expect(player.errors.splice(0).filter((error) => !error.includes("script"))).toEqual([]);
});

test("the cover stays until the boards are painted, and nothing else is fetched before", async ({
  player,
  page,
  site,
}) => {
  const asked = [];
  let release;
  site.intercept = ({ url }, response) => {
    asked.push(url);
    if (!url.endsWith("boards_bg.wasm") || release) return false;
    response.writeHead(200, { "Content-Type": "application/wasm" });
    return (release = () => response.end(readFileSync(join(SITE, APP, "boards_bg.wasm"))));
  };
  // The page would give up on a painter that took this long.
  await page.addInitScript(() => {
    const later = setTimeout;
    window.setTimeout = (work, ms) => later(work, ms >= 10_000 ? 600_000 : ms);
  });
  await page.goto(site.url);
  await expect(player.button("Play")).toBeAttached();
  await player.look();
  await expect(page.locator("#cover")).toBeVisible();
  expect(asked.filter((url) => /engine|language-|licences|sw\.js/.test(url))).toEqual([]);
  release();
  await player.ready();
});

test("no board is painted for a size that the page never had", async ({ player, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.jobs = [];
    Worker.prototype.postMessage = function (job) {
      if (!document.getElementById("cover").hidden) window.jobs.push(job);
      post.call(this, job);
    };
  });
  await player.open();
  const jobs = await page.evaluate(() => window.jobs);
  expect(jobs.filter((job) => job.includes("style:Boat"))).toHaveLength(1);
});

test("with no painter the page paints its own boards", async ({ player, site }) => {
  site.intercept = ({ url }, response) =>
    url.endsWith("paint-worker.js") && response.writeHead(404).end();
  await player.open();
  expect(player.errors.splice(0).filter((error) => !error.includes("404"))).toEqual([]);
});

test("all that comes after the first frame is kept for offline play", async ({
  player,
  page,
  site,
  context,
}) => {
  await player.open();
  await keptForOffline(page);
  site.close();
  await context.setOffline(true);
  await player.open();

  const files = readdirSync(join(SITE, APP)).filter(
    (it) => !/\.(br|gz)$|language-|plain|512/.test(it),
  );
  const paths = files.map((file) => `${APP}/${file}`);
  const status = (path) => page.evaluate(async (path) => (await fetch(path)).status, path);
  for (const path of paths) expect(await status(path), path).toBe(200);
  expect(page.workers().map((it) => it.url())).toContain(`${site.url}${APP}/paint-worker.js`);
  expect(player.errors.splice(0).filter((error) => !error.includes("script"))).toEqual([]);
});
