// The accessible twin. The game describes its elements, and this keeps the DOM equal to them.

import { byId, canvas } from "./dom.js";
import { tell } from "./messages.js";

const twin = byId("twin", HTMLElement);
const news = byId("news", HTMLElement);
const NEWS_KEPT = 20;
/** The browser itself moves through the twin with Tab, and presses its buttons. */
const NATIVE_KEYS = ["Tab", "Enter", " "];

/**
 * The control that the user has just focused. Until the game agrees, its own focus is stale.
 * @type {string | undefined}
 */
let awaited;
let updating = false;
/** How many edits of fields the game has been told of. Until it has heard all, its text is stale. */
let editsTold = 0;

/**
 * Elements are changed in place, so that a screen reader keeps its position.
 * @param {Element} parent
 * @param {TwinElement[]} wanted
 * @returns {void}
 */
function reconcile(parent, wanted) {
  while (parent.children.length > wanted.length) parent.lastElementChild?.remove();
  wanted.forEach(({ tag, attributes, text, children }, index) => {
    const old = parent.children.item(index);
    const element = old?.localName === tag ? old : document.createElement(tag);
    if (!old) parent.append(element);
    else if (old !== element) old.replaceWith(element);

    const values = new Map(attributes);
    for (const name of element.getAttributeNames())
      if (!values.has(name)) element.removeAttribute(name);
    for (const [name, value] of values) {
      if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    }
    reconcile(element, children);
    if (children.length === 0 && element.textContent !== text) element.textContent = text;
  });
}

/**
 * @param {string | undefined} control
 * @returns {HTMLElement | undefined}
 */
function buttonFor(control) {
  const buttons = [...twin.querySelectorAll("button"), ...twin.querySelectorAll("input")];
  return buttons.find((button) => button.dataset.control === control && !button.closest("[inert]"));
}

/** @type {Host["showTwin"]} */
export function showTwin(json) {
  /** @type {{ elements: TwinElement[], focus?: string, editsHeard: number }} */
  const { elements, focus, editsHeard } = JSON.parse(json);
  const hadFocus = twin.contains(document.activeElement);
  updating = true;
  reconcile(twin, elements);
  // The game may have taken less than was typed, and a field must show only what it has kept.
  for (const field of twin.querySelectorAll("input")) {
    const isStale = field === document.activeElement && editsHeard < editsTold;
    if (!isStale && field.value !== field.defaultValue) field.value = field.defaultValue;
  }
  if (awaited === focus || !buttonFor(awaited)) awaited = undefined;
  if (hadFocus) buttonFor(awaited ?? focus)?.focus({ preventScroll: true });
  updating = false;
}

/** @type {Host["announce"]} */
export function announce(text) {
  news.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (news.children.length > NEWS_KEPT) news.firstElementChild?.remove();
}

/** @type {Host["trace"]} */
export function trace(line) {
  twin.dataset.trace = line;
}

/**
 * @param {Event} event
 * @returns {string | undefined}
 */
function controlOf({ target }) {
  return target instanceof HTMLElement ? target.dataset.control : undefined;
}

twin.addEventListener("click", (event) => {
  const control = controlOf(event);
  if (event.target instanceof HTMLInputElement) return;
  awaited = undefined;
  if (control) tell({ type: "input", kind: "press", control, byScript: !event.isTrusted });
});

twin.addEventListener("input", (event) => {
  const control = controlOf(event);
  if (!control || !(event.target instanceof HTMLInputElement)) return;
  editsTold++;
  tell({ type: "input", kind: "text", control, text: event.target.value });
});

twin.addEventListener("focusin", (event) => {
  const control = controlOf(event);
  if (updating || !control) return;
  awaited = control;
  tell({ type: "input", kind: "focus", control });
});

// The canvas hears its own keys. These are the ones typed anywhere else.
addEventListener("keydown", (event) => {
  if (event.target === canvas || event.altKey) return;
  if (event.target instanceof HTMLInputElement) {
    // This also puts a phone's keyboard away.
    if (event.key === "Enter" && !event.isComposing) canvas.focus();
    if (event.key !== "Escape") return;
  }
  if (event.repeat && !/^(Tab|Arrow|Page)/.test(event.key)) return event.preventDefault();
  if (NATIVE_KEYS.includes(event.key) || event.key === "Shift") return;
  awaited = undefined;
  tell({
    type: "input",
    kind: "key",
    key: event.key,
    code: event.code,
    shift: event.shiftKey,
    control: event.ctrlKey || event.metaKey,
  });
});
