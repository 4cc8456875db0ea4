// The clipboard, file pickers, and what is pasted or dropped on the page.

import { tell } from "./messages.js";

/** The game has the same limit. Here it spares reading a huge file. */
const MOST_BYTES = 1 << 20;

/**
 * @param {File | undefined} file
 * @returns {Promise<void>}
 */
async function open(file) {
  if (!file) return;
  /** @type {(cause: string) => void} */
  const refuse = (cause) => tell({ type: "notice", text: `${file.name} was not opened: ${cause}` });
  if (file.size > MOST_BYTES) return refuse("it is over 1 MiB");
  try {
    tell({
      type: "opened",
      text: new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()),
    });
  } catch (error) {
    refuse(error instanceof TypeError ? "it is not UTF-8 text" : "it could not be read");
  }
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 * @returns {void}
 */
function receive(event, data) {
  event.preventDefault();
  if (data?.files.length) void open(data.files[0]);
  else tell({ type: "opened", text: data?.getData("text/plain") ?? "" });
}

addEventListener("paste", (event) => receive(event, event.clipboardData));
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("dragover", (event) => event.preventDefault());

/**
 * Plain HTTP has no clipboard, and a browser may refuse it. A prompt always works.
 * @type {Host["copy"]}
 */
export async function copy(what, text) {
  try {
    await navigator.clipboard.writeText(text);
    tell({ type: "notice", text: `${what} copied.` });
  } catch {
    prompt(`Copy the ${what.toLowerCase()} from here:`, text);
  }
}

/** @type {Host["paste"]} */
export async function paste() {
  const ask = () => prompt("Paste a link, a record or a position:");
  const text = await (navigator.clipboard?.readText().catch(ask) ?? ask());
  if (text !== null) tell({ type: "opened", text });
}

/** @type {Host["openFile"]} */
export function openFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => void open(input.files?.[0]);
  input.click();
}

/** @type {Host["saveFile"]} */
export function saveFile(name, text) {
  const href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
