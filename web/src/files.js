// The clipboard, the share sheet, file pickers, and what is pasted or dropped on the page.

import { byId } from "./dom.js";
import { tell } from "./messages.js";
import words from "./words.js";

/** As `LARGEST_FILE` and `HEAD_BYTES` in src/platform/desktop/files.rs. */
const MOST_MIB = 64;
const HEAD_BYTES = 256;

/**
 * A backup is read whatever its size, as the game wrote it.
 * @param {File} file
 * @returns {Promise<boolean>}
 */
async function isBackup(file) {
  return (await file.slice(0, HEAD_BYTES).text()).includes('"mancala_backup"');
}

/**
 * @param {File | undefined} file
 * @returns {Promise<void>}
 */
async function open(file) {
  if (!file) return;
  /** @type {(fault: FileFault) => void} */
  const refuse = (fault) => tell({ type: "report", kind: "notOpened", name: file.name, fault });
  if (file.size > MOST_MIB << 20 && !(await isBackup(file).catch(() => false))) {
    return refuse({ kind: "tooLarge", mostMib: MOST_MIB });
  }
  // Unlike `file.text()`, a reader also reads Windows' UTF-16.
  const reader = new FileReader();
  reader.onload = () => tell({ type: "opened", fileName: file.name, text: String(reader.result) });
  reader.onerror = () => refuse({ kind: "unreadable" });
  reader.readAsText(file);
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

addEventListener("paste", (event) => {
  if (!(event.target instanceof HTMLInputElement)) receive(event, event.clipboardData);
});
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("dragover", (event) => event.preventDefault());

/**
 * Plain HTTP has no clipboard, and a browser may refuse it. A prompt always works.
 * @type {Host["copy"]}
 */
export async function copy(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    tell({ type: "report", kind: "copied", confirmation });
  } catch {
    prompt(words["page-copy-from-here"], text);
  }
}

/** @type {Host["canShare"]} */
export function canShare() {
  return "share" in navigator;
}

/** @type {Host["share"]} */
export async function share(link, confirmation) {
  try {
    await navigator.share({ url: link });
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!wasCancelled) copy(link, confirmation);
  }
}

/** @type {Host["paste"]} */
export async function paste() {
  const ask = () => prompt(words["page-paste-here"]);
  const text = await (navigator.clipboard?.readText().catch(ask) ?? ask());
  if (text !== null) tell({ type: "opened", text });
}

/** iOS tells only an input that is in the document which file was chosen. */
const chooser = byId("chooser", HTMLInputElement);
chooser.addEventListener("change", () => void open(chooser.files?.[0]));

/** @type {Host["openFile"]} */
export function openFile() {
  // Otherwise choosing the same file again would be no change.
  chooser.value = "";
  chooser.click();
}

/** @type {Host["saveFile"]} */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari asks before it downloads, and reads the file only then.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}
