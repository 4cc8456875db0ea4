// The address bar: setup parameters, links to a match, and invitations.

import { tell } from "./messages.js";

const SETUP = ["game", "seeds", "first", "start", "position", "moves", "random-seed"];
const PLAYERS = ["south", "north"];
const HOUSE_RULES = ["empty-capture", "play-out", "together", "turn-limit", "rounds"];
/** These apply once. Any other parameter, such as a referrer's, is none of the game's business. */
const KNOWN = [...SETUP, ...PLAYERS, ...HOUSE_RULES, "watch", "speed"];

let isSetupForgotten = false;
let isLanguageForgotten = false;
let invitation = "";

/**
 * @param {(address: URL) => void} change
 * @returns {void}
 */
function editAddress(change) {
  const address = new URL(location.href);
  change(address);
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

/**
 * The language is not forgotten with the setup, so that it outlasts a reload.
 * @returns {[string, string][]}
 */
export function readParameters() {
  const all = [...new URLSearchParams(location.search)];
  return all.filter(([name]) => KNOWN.includes(name) || name === "lang");
}

/** @returns {void} */
export function forgetSetup() {
  isSetupForgotten = true;
  editAddress(({ searchParams }) => {
    for (const name of KNOWN) if (searchParams.has(name)) searchParams.delete(name);
  });
}

/** @returns {void} */
export function forgetLanguage() {
  isLanguageForgotten = true;
  editAddress(({ searchParams }) => searchParams.has("lang") && searchParams.delete("lang"));
}

// An entry further back may still have the parameters.
addEventListener("popstate", () => {
  if (isSetupForgotten) forgetSetup();
  if (isLanguageForgotten) forgetLanguage();
});

/** @returns {void} */
function takeLink() {
  if (!/^#(match|join|tournament)=/.test(location.hash)) return;
  tell({ type: "opened", text: location.origin + location.pathname + location.hash });
  // The code that brings a seat from another device does not stay in the address.
  if (!location.hash.startsWith("#match=")) invitation = location.hash.replace(/&.*/, "");
  editAddress((address) => (address.hash = ""));
}

/**
 * The address for the next page that the game opens. An invitation's page keeps the invitation in
 * it, so that a reload, or a chat app's "Open in browser", does not lose it.
 * @returns {string}
 */
export function takeAddressForPage() {
  const address = location.pathname + location.search + invitation;
  invitation = "";
  return address;
}

/** @returns {void} */
export function watchForLinks() {
  takeLink();
  addEventListener("hashchange", takeLink);
}
