// A player at the page. Every test also fails on a console error or a request to another host.

import { test as base, expect } from "@playwright/test";
import { serve, serveLive } from "./site.js";

export { expect };
export const KALAH = "- 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
export const AFTER_C = "C 4-4-0-5-5-5-4-4-4-4-4-4-1-0-S";

export class Player {
  constructor(page, site) {
    Object.assign(this, { page, site, twin: page.locator("#twin") });
  }

  async open(address = "") {
    await this.page.goto(this.site.url + address);
    await this.ready();
  }

  async ready() {
    await expect(this.page.locator("#cover")).toBeHidden();
  }

  trace() {
    return this.twin.getAttribute("data-trace");
  }

  async expectTrace(line) {
    await expect(this.twin).toHaveAttribute("data-trace", line);
  }

  /** The first whose name begins with these whole words: "Play" is not "Player 2". */
  button(name) {
    return this.twin
      .locator("button:not([inert] *)")
      .filter({ hasText: new RegExp(`^${name}(?![a-z])`) })
      .first();
  }

  pit(letter) {
    return this.twin.locator(`[data-move="${letter}"]`);
  }

  playable() {
    return this.twin.locator("[data-move]:not([aria-disabled], [inert] *)");
  }

  /** The twin lets the pointer through, so this point is on the canvas. */
  async centreOf(button) {
    await expect(button).toHaveAttribute("style", /left/);
    const { x, y, width, height } = await button.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async click(button) {
    await expect(button).toBeEnabled();
    await this.look();
    const centre = await this.centreOf(button);
    // The mouse comes from elsewhere, so this is never half of a double click.
    await this.page.mouse.move(0, 0);
    await this.page.mouse.click(...centre);
  }

  /** Long enough to see what has changed, so that the next press is not taken for a blind one. */
  async look() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    await this.page.waitForTimeout(450);
  }

  /** Waits until something in storage holds these words. */
  async expectSaved(words) {
    await expect.poll(async () => Object.values(await this.stored()).join()).toContain(words);
  }

  async tap(button) {
    await expect(button).toBeEnabled();
    await this.look();
    await this.page.touchscreen.tap(...(await this.centreOf(button)));
  }

  /** Presses buttons as a screen reader would. */
  async press(...names) {
    for (const name of names) {
      await expect(this.button(name)).toBeEnabled();
      await this.button(name).dispatchEvent("click");
    }
  }

  /** Makes moves with `sow` until a button of this name comes up. */
  async playUntil(name, sow) {
    for (;;) {
      await expect(this.playable().or(this.button(name)).first()).toBeAttached();
      if (await this.button(name).count()) return;
      const before = await this.trace();
      await sow(this.playable().last());
      await expect(this.twin).not.toHaveAttribute("data-trace", before);
    }
  }

  async store(entries) {
    await this.page.evaluate(async (entries) => {
      const opening = indexedDB.open("mancala");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction("files", "readwrite");
      for (const [key, text] of entries) transaction.objectStore("files").put(text, key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    }, entries);
  }

  stored() {
    return this.page.evaluate(readStorage);
  }
}

/** Run in the page: the text of each value in storage, by key. */
export async function readStorage() {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const store = (await done(indexedDB.open("mancala"))).transaction("files").objectStore("files");
  const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
}

export function isElsewhere(url, site) {
  return !url.startsWith(site.url) && !url.startsWith("blob:");
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
  /** A test that provokes errors takes them out of this list. */
  errors: async ({ context, site }, use) => {
    const errors = [];
    context.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    context.on("weberror", (thrown) => errors.push(String(thrown.error())));
    context.on("request", (request) => {
      if (isElsewhere(request.url(), site)) errors.push(request.url());
    });
    await use(errors);
    expect(errors).toEqual([]);
  },
  player: async ({ page, site, errors }, use) => {
    await use(Object.assign(new Player(page, site), { errors }));
  },
});

/** The same, with the real server behind the site. */
export const live = test.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await serveLive();
    await use(site);
    await site.close();
  },
});
