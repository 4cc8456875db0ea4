// Messages to the game. Those sent before it listens wait for it.

/** @type {string[]} */
const waiting = [];
/** @type {(json: string) => void} */
let deliver = (json) => void waiting.push(json);

/**
 * @param {PageMessage} message
 * @returns {void}
 */
export function tell(message) {
  deliver(toJson(message));
}

/**
 * JSON can hold half of a surrogate pair, and a Rust string cannot.
 * @param {unknown} value
 * @returns {string}
 */
export function toJson(value) {
  return JSON.stringify(value, (_, part) =>
    typeof part === "string" ? part.replace(/\p{Cs}/gu, "\uFFFD") : part,
  );
}

/** @type {Host["listen"]} */
export function listen(listener) {
  deliver = listener;
  waiting.splice(0).forEach(listener);
}
