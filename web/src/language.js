// The page's language. It is fetched before the game starts, so that the loader speaks it too.

import { forgetLanguage } from "./address.js";
import { download } from "./download.js";
import { keepFile, takeUpdate } from "./update.js";
import words, { codes } from "./words.js";

const ENGLISH = "en";
/** A copy of the game's setting, which the loader can read at once. */
const CHOSEN = "mancala-language";

/** @type {Map<string, { page: typeof words, messages: string }>} */
const fetched = new Map([[ENGLISH, { page: { ...words }, messages: "" }]]);

/**
 * @param {string} code
 * @returns {URL}
 */
function addressOf(code) {
  return new URL(`language-${code}.json`, import.meta.url);
}

/** @returns {string | null} */
function chosen() {
  try {
    return localStorage.getItem(CHOSEN);
  } catch {
    return null;
  }
}

/**
 * As `Settings::locale` in src/settings.rs, which has the last word.
 * @returns {string}
 */
function expected() {
  const named = new URLSearchParams(location.search).get("lang") ?? chosen();
  const tags = named === null ? navigator.languages : [named];
  const found = tags.map((tag) =>
    codes.get(
      tag
        .trim()
        .toLowerCase()
        .split(/[-_.@]/)[0],
    ),
  );
  return found.find(Boolean) ?? ENGLISH;
}

/** @type {Host["fetchLanguage"]} */
export async function fetchLanguage(code) {
  try {
    if (!fetched.has(code)) fetched.set(code, await download(addressOf(code), (it) => it.json()));
  } catch (error) {
    // A newer version of the site may have replaced this one's files.
    takeUpdate();
    throw error;
  }
  return fetched.get(code)?.messages ?? "";
}

/** @type {Host["showLanguage"]} */
export function showLanguage(code) {
  const before = { ...words };
  Object.assign(words, fetched.get(code)?.page);
  document.documentElement.lang = code;
  // The page's fixed texts and labels are all sentences of the catalogue.
  const translations = new Map(Object.entries(words).map(([id, now]) => [before[id], now]));
  for (const element of document.querySelectorAll("[data-worded]")) {
    for (const node of [...element.attributes, ...element.childNodes]) {
      node.nodeValue = translations.get(node.nodeValue ?? "") ?? node.nodeValue;
    }
  }
  if (code !== ENGLISH) keepFile(addressOf(code).href);
}

/** @type {Host["rememberLanguage"]} */
export function rememberLanguage(code) {
  forgetLanguage();
  try {
    localStorage.setItem(CHOSEN, code);
  } catch {
    // Then only the loader follows the browser's language.
  }
}

/**
 * Resolves with its code and its messages, unless it is English or could not be fetched.
 * @returns {Promise<[string, string] | undefined>}
 */
export async function speakExpectedLanguage() {
  const code = expected();
  const messages = await fetchLanguage(code).catch(() => "");
  if (!messages) return undefined;
  showLanguage(code);
  return [code, messages];
}
