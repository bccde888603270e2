// Canvases, colours, and the marks that both puzzles draw.

/** The style sheet's colours of these names, each as `#rrggbb`. */
export const INK = {
  ink: "",
  quiet: "",
  card: "",
  well: "",
  grid: "",
  track: "",
  gold: "",
  red: "",
  blue: "",
  green: "",
};

/** @typedef {keyof typeof INK} Ink */

/** Keeps `INK` in step with the system's theme. @param {() => void} onChange */
export function followTheme(onChange) {
  const read = () => {
    const style = getComputedStyle(document.documentElement);
    for (const name of /** @type {Ink[]} */ (Object.keys(INK))) {
      INK[name] = style.getPropertyValue(`--${name}`).trim();
    }
    onChange();
  };
  matchMedia("(prefers-color-scheme: light)").addEventListener("change", read);
  read();
}

export const FONT = '600 12px "JetBrains Mono", ui-monospace, Menlo, Consolas, monospace';

export const TURN = 2 * Math.PI;

/** The most marks of collisions in a picture: the latest ones. */
export const MAX_MARKS = 400;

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

/** @type {(pen: Pen, from: [number, number], to: [number, number], colour: string) => void} */
export const line = (pen, from, to, colour) => {
  [pen.strokeStyle, pen.lineWidth] = [colour, 1];
  pen.beginPath();
  pen.moveTo(...from);
  pen.lineTo(...to);
  pen.stroke();
};

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** A colour of `INK`, as one word of an `ImageData`. @param {string} colour */
export function pixelOf(colour) {
  const channels = [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}
