import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

/** A message with no arguments, from the catalogue's own files. */
function message(code, file, id) {
  const path = new URL(`../../assets/locales/${code}/${file}.ftl`, import.meta.url);
  return readFileSync(path, "utf8").match(new RegExp(`^${id} = (.+)$`, "m"))[1];
}

async function expectLanguage(player, code) {
  await expect(player.page.locator("html")).toHaveAttribute("lang", code);
  await expect(player.button(message(code, "screens", "friends"))).toBeAttached();
  const label = message(code, "page", "page-board");
  await expect(player.page.locator("canvas")).toHaveAttribute("aria-label", label);
}

for (const [locale, code] of [
  ["fil-PH", "fil"],
  ["id", "id"],
  ["es-MX", "es"],
  ["fr-SN", "fr"],
  ["tr-TR", "tr"],
  ["ru-KZ", "ru"],
  ["de-DE", "en"],
]) {
  test.describe(() => {
    test.use({ locale });
    test(`a browser set to ${locale} gets ${code}, and fetches no other`, async ({
      player,
      context,
    }) => {
      const fetched = new Set();
      context.on("request", (it) => fetched.add(it.url().match(/language-(\w+)\.json/)?.[1]));
      await player.open();
      await expectLanguage(player, code);
      expect([...fetched].filter(Boolean)).toEqual(code === "en" ? [] : [code]);
    });
  });
}

test("the loader speaks the language of the address", async ({ page, site }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(`${site.url}?lang=tl`);
  await expect(page.locator("#message")).toHaveText(message("fil", "page", "page-no-webgl"));
  await expect(page.locator("#retry")).toHaveText(message("fil", "page", "page-try-again"));
});

test("Settings changes the language at once, and it is kept offline", async ({
  player,
  page,
  site,
  context,
}) => {
  await player.open("?lang=es");
  await player.press(
    message("es", "screens", "settings"),
    message("es", "screens", "language"),
    "Русский",
  );
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await player.expectSaved('"ru"');
  expect(page.url()).toBe(site.url);
  const isKept = async () => {
    const files = await (await caches.open((await caches.keys())[0])).keys();
    return navigator.serviceWorker.controller && files.some(({ url }) => url.endsWith("-ru.json"));
  };
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await expect.poll(() => page.evaluate(isKept)).toBe(true);

  site.close();
  await context.setOffline(true);
  await player.open();
  await expectLanguage(player, "ru");
  await player.press(
    message("ru", "screens", "settings"),
    message("ru", "screens", "language"),
    "Türkçe",
  );
  await expect(player.twin).toContainText(
    message("ru", "screens", "language-not-downloaded").split("}")[1],
  );
  player.errors.length = 0;
});
