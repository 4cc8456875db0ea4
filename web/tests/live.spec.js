import { KALAH, Player, expect, live, test } from "./fixtures.js";

/** What the browser logs of a request that a killed server did not answer. */
const BROKEN_OFF = /net::ERR_/;

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function sow(player, letter) {
  await expect(player.playable().and(player.pit(letter))).toBeAttached();
  await player.pit(letter).dispatchEvent("click");
}

live(
  "two pages play through a reload and a server restart, to a rematch",
  async ({ player: host, page, site, browser }) => {
    await host.open("?speed=20");
    await host.press("Friends", "Live", "You$", "Get a link", "Copy link");
    await expect(host.twin).toContainText("Link copied");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toContain(`${site.url}#join=`);

    const elsewhere = await browser.newContext();
    const guest = new Player(await elsewhere.newPage(), site);
    await guest.open(`?speed=20${new URL(link).hash}`);
    await expect(guest.twin).toContainText("You are invited");
    await expect(guest.page).toHaveURL(link);
    await guest.twin.getByLabel("Your name").fill("<i>Bo</i>");
    await expect(host.twin).toContainText("Waiting for a friend");
    await guest.press("Join");
    await expect(host.twin).toContainText("<i>Bo</i> is connected");
    await expect(page).toHaveTitle(/Your turn/);

    await sow(host, "A");
    await guest.expectTrace(/^A /);
    await expect(page).toHaveTitle("Mancala");
    await expect(guest.page).toHaveURL(site.url);
    await guest.page.reload();
    await guest.ready();
    await guest.expectTrace(/^A /);
    await expect(guest.page).toHaveTitle(/Your turn/);

    await site.kill();
    await expect(guest.twin).toContainText("No connection");
    await sow(guest, "a");
    await guest.expectTrace(/^Aa /);
    await site.start();
    await host.expectTrace(await guest.trace());

    await guest.press("Resign");
    await expect(guest.twin).toContainText("Resign this match?");
    await guest.press("Resign");
    await expect(host.twin).toContainText("<i>Bo</i> resigned.");
    await host.press("Rematch");
    await guest.press("Accept");
    await Promise.all([host.expectTrace(KALAH), guest.expectTrace(KALAH)]);
    await sow(guest, "B");
    await host.expectTrace(/^B /);
    await expect(host.twin).toContainText("1–0");
    await elsewhere.close();
    host.errors.splice(0, Infinity, ...host.errors.filter((it) => !BROKEN_OFF.test(it)));
  },
);

live(
  "a seat goes to another device, and nothing of it stays in an address",
  async ({ player: first, page, site, browser }) => {
    await first.open("?speed=20");
    await first.press("Friends", "Live", "Get a link");
    await expect(first.twin).toContainText("Waiting for a friend");
    await first.press("Menu", "Share and open", "Continue on another device");
    await expect(first.twin).toContainText("It works once.");
    await first.press("Copy link");
    await expect(first.twin).toContainText("Link copied");
    const link = await page.evaluate(() => navigator.clipboard.readText());

    const elsewhere = await browser.newContext();
    const second = new Player(await elsewhere.newPage(), site);
    await second.open(new URL(link).hash);
    await expect(second.twin).toContainText("Waiting for a friend");
    const entries = await second.page.evaluate(() =>
      window.navigation.entries().map((it) => it.url),
    );
    expect(entries.join()).not.toContain("seat=");
    await elsewhere.close();
  },
);

test("a plain file host offers play by link, and nothing that needs a server", async ({
  player,
  page,
  site,
}) => {
  await player.open("?speed=20");
  await player.press("Friends");
  await expect(player.twin).toContainText("This site has no server for live play");
  await expect(player.button("Live")).toBeDisabled();
  await player.press("By link", "Play");
  await sow(player, "A");
  await player.press("Send");
  await expect(player.twin).toContainText("Link copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`${site.url}#match=`);

  await page.evaluate(() => navigator.clipboard.writeText("https://example.org/#join=abc"));
  await page.keyboard.press("Control+v");
  await expect(player.twin).toContainText("That invitation is for example.org.");
});
