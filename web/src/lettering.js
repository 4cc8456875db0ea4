// Paints the letters that the game's font lacks, with the browser's own fonts.

/** @type {Host["paintText"]} */
export function paintText(text, size, weight, width, height, baseline) {
  const sheet = Object.assign(document.createElement("canvas"), { width, height });
  const pen = sheet.getContext("2d", { willReadFrequently: true });
  if (!pen) return new Uint8ClampedArray(width * height * 4);
  const fontOf = (/** @type {number} */ pixels) => `${weight} ${pixels}px system-ui, sans-serif`;
  pen.font = fontOf(size);
  // An emoji is wider than the square that it is given.
  pen.font = fontOf(size * Math.min(1, width / pen.measureText(text).width));
  pen.fillStyle = "white";
  pen.textAlign = "center";
  pen.fillText(text, width / 2, baseline);
  return pen.getImageData(0, 0, width, height).data;
}
