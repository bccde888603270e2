// Canvases, colours, and the marks that both puzzles draw.

export const INK = {
  text: "#e6eaf5",
  quiet: "#939fbd",
  well: "#090c14",
  grid: "#1a2236",
  track: "#465787",
  gold: "#ffc857",
  red: "#ff6b7a",
  blue: "#6cb8ff",
  green: "#6ef0b0",
};

export const TURN = 2 * Math.PI;

/** The numbers that a frame has for each cart or particle. */
export const BODY = 7;

/** The most marks of collisions in a picture: the latest ones. */
export const MAX_MARKS = 400;

/** @typedef {CanvasRenderingContext2D} Pen */

/**
 * Clears a canvas, sizes it to its box, and returns a pen that counts in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function cleared(canvas) {
  const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
  return pen;
}

/** @type {(pen: Pen, x: number, y: number, radius: number, colour: string) => void} */
export const disc = (pen, x, y, radius, colour) => {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fill();
};

/** @type {(pen: Pen, x: number, y: number, radius: number, colour: string) => void} */
export const ring = (pen, x, y, radius, colour) => {
  pen.strokeStyle = colour;
  pen.lineWidth = 1.5;
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.stroke();
};

/** @type {(pen: Pen, x: number, y: number, radius: number, colour: string) => void} */
export const cross = (pen, x, y, radius, colour) => {
  pen.strokeStyle = colour;
  pen.lineWidth = Math.max(1, radius / 2);
  pen.lineCap = "round";
  pen.beginPath();
  for (const slope of [radius, -radius]) {
    pen.moveTo(x - radius, y - slope);
    pen.lineTo(x + radius, y + slope);
  }
  pen.stroke();
};

/**
 * Text beside a point, `gap` from it, on the side that has the room.
 * @type {(pen: Pen, x: number, y: number, gap: number, text: string, colour: string) => void}
 */
export const label = (pen, x, y, gap, text, colour) => {
  pen.font = '600 12px "JetBrains Mono", ui-monospace, Menlo, Consolas, monospace';
  const { width } = pen.measureText(text);
  const fits = x + gap + width < pen.canvas.width / devicePixelRatio || x - gap < width;
  const left = fits ? x + gap : x - gap - width;
  pen.textBaseline = "middle";
  pen.fillStyle = `${INK.well}d8`;
  pen.beginPath();
  pen.roundRect(left - 3, y - 9, width + 6, 17, 4);
  pen.fill();
  pen.fillStyle = colour;
  pen.fillText(text, left, y);
};

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** A colour of `INK`, as one word of an `ImageData`. @param {string} colour */
export function pixelOf(colour) {
  const channels = [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}
