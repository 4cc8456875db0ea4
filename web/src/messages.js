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
  // JSON can hold half of a surrogate pair, and a Rust string cannot.
  /** @type {(key: string, value: unknown) => unknown} */
  const whole = (_, value) =>
    typeof value === "string" ? value.replace(/\p{Cs}/gu, "\uFFFD") : value;
  deliver(JSON.stringify(message, whole));
}

/** @type {Host["listen"]} */
export function listen(listener) {
  deliver = listener;
  waiting.splice(0).forEach(listener);
}
