import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures.js";
import { PROGRAMS, SITE, deployNext, keptForOffline, searchers } from "./site.js";

/** @returns {string} */
function cli(command, ...flags) {
  const all = [command, "--game", "oware", ...flags];
  return execFileSync(join(PROGRAMS, "mancala-cli"), all).toString().trim();
}

const TOP = cli("levels").split("\n").at(-1).split("\t")[0];
const SETUP = `?game=oware&north=${TOP}&random-seed=7&speed=1000`;
const DEMO = `${SETUP}&south=${TOP}&watch`;

/** The start of the trace once the top level has added its moves on the desktop. */
function onTheDesktop(moves, count) {
  for (let move = 0; move < count; move++) {
    moves += cli("best", "--level", TOP, "--random-seed", "7", "--moves", moves);
  }
  return new RegExp(`^${moves}`);
}

/** Lists the games whose networks are asked for. The host refuses while `isDown` says so. */
function watchNetworks(site, isDown = () => false) {
  const asked = [];
  site.intercept = ({ url }, response) => {
    const name = url.match(/networks\/(.+)-\w+\.bin/)?.[1];
    if (name) asked.push(name);
    return name && isDown() && response.writeHead(503).end();
  };
  return asked;
}

async function expectKept(page, count) {
  const kept = async () => {
    const files = await (await caches.open((await caches.keys()).at(-1))).keys();
    return files.filter(({ url }) => url.includes("/networks/")).length;
  };
  await expect.poll(() => page.evaluate(kept)).toBe(count);
}

/** The browser logs its own failed look for an update. */
async function expectTheDesktopsDemoOffline({ player, site, context }, expected) {
  site.close();
  await context.setOffline(true);
  await player.open(DEMO);
  await player.expectTrace(expected);
  expect(player.errors.splice(0).filter((error) => !error.includes("script"))).toEqual([]);
}

test("the top level fetches its network, plays as on the desktop, and does so offline after an update", async ({
  player,
  page,
  site,
  context,
}, info) => {
  const [asked, expected] = [watchNetworks(site), onTheDesktop("", 6)];
  await player.open(DEMO);
  await player.expectTrace(expected);
  await player.press("Pause");
  await keptForOffline(page);
  await expectKept(page, 1);
  expect([...new Set(asked.splice(0))]).toEqual(["oware"]);

  deployNext(site, info);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  const hasUpdate = async () => Boolean((await navigator.serviceWorker.ready).waiting);
  await expect.poll(() => page.evaluate(hasUpdate)).toBe(true);
  await page.evaluate(async () =>
    (await navigator.serviceWorker.ready).waiting.postMessage({ takeOver: true }),
  );
  await expect(page.locator("script")).toHaveAttribute("src", /app-next/);
  expect(asked).toEqual([]);
  await expectTheDesktopsDemoOffline({ player, site, context }, expected);
});

test("a first match fetches no network, and an installed game keeps them all", async ({
  player,
  page,
  site,
  context,
}) => {
  const asked = watchNetworks(site);
  await player.open("?speed=100");
  await player.press("Play", "Pit 1");
  await player.expectTrace(/^A[a-f]+ /);
  await keptForOffline(page);
  expect(asked).toEqual([]);

  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  const all = readdirSync(join(SITE, "networks")).filter((name) => name.endsWith(".bin"));
  await expectKept(page, all.length);
  await expectTheDesktopsDemoOffline({ player, site, context }, onTheDesktop("", 6));
});

test("Mangala's Perfect fetches the guide for its proofs, and plays on beyond its book", async ({
  player,
  site,
}) => {
  const asked = watchNetworks(site);
  await player.open("?game=mangala&south=perfect&north=perfect&watch&speed=1000");
  await player.expectTrace(/^E[A-Fa-f]{12}/);
  expect([...new Set(asked)].sort()).toEqual(["mangala", "mangala-solver"]);
});

test("a stop and a newer question are heard while a network is on its way", async ({
  player,
  page,
  site,
}) => {
  const release = site.hold("networks/");
  await player.open(SETUP);
  await expect.poll(() => searchers(page)).toHaveLength(1);
  const [worker] = searchers(page);
  // It would go on without a network that took this long.
  await worker.evaluate(() => {
    const later = setTimeout;
    self.setTimeout = (work, ms) => later(work, ms >= 10_000 ? 600_000 : ms);
  });
  await player.press("Pit 1");
  await expect(player.twin).toContainText("is thinking");
  await player.press("Undo", "Pit 2");
  await player.expectTrace(/^B /);
  await expect(player.twin).toContainText("is thinking");
  release();
  await player.expectTrace(onTheDesktop("B", 1));
});

test("with its network refused the computer still moves, and it tries again later", async ({
  player,
  page,
  site,
}) => {
  let isDown = true;
  const asked = watchNetworks(site, () => isDown);
  await player.open(DEMO);
  await player.expectTrace(/^[A-F][a-f]/);
  expect(asked).toContain("oware");
  isDown = false;
  await keptForOffline(page);
  await expectKept(page, 1);
  expect(player.errors.splice(0).filter((error) => !error.includes("503"))).toEqual([]);
});

test("nor does it wait for ever for a network that never comes", async ({ player, site }) => {
  site.hold("networks/");
  await player.open(DEMO);
  await player.expectTrace(/^[A-F][a-f]/);
});
