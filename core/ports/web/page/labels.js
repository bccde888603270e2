// The words in a picture. Each goes beside its point, where it covers no other and is not cut.

import { FONT, INK, clamp, line } from "./paint.js";

/** A label's height, and the room at each end of its text. */
const LABEL_HEIGHT = 17;
const LABEL_MARGIN = 3;

/** The style sheet puts the caption in this many pixels at the foot of the picture. */
const CAPTION_HEIGHT = 22;

/** The sides of a point that are tried, in order, and the further distances. */
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];
const DETOURS = [0, 18, 36];

/** @typedef {{left: number, top: number, right: number, bottom: number}} Bounds */
/** @typedef {{x: number, y: number, radius: number, text: string, colour: string}} Label */

export class Labels {
  #pen;
  #width = 0;
  #height = 0;
  /** @type {Label[]} */
  #wanted = [];
  /** @type {Bounds[]} */
  #taken = [];

  /** @param {Pen} pen */
  constructor(pen) {
    this.#pen = pen;
    [this.#width, this.#height] = [pen.canvas.clientWidth, pen.canvas.clientHeight];
  }

  /** @type {(x: number, y: number) => boolean} */
  isInSight(x, y) {
    return x >= 0 && y >= 0 && x <= this.#width && y <= this.#height;
  }

  /**
   * Names a mark of this radius. The first to be added get the best places.
   * @type {(x: number, y: number, radius: number, text: string, colour: string) => void}
   */
  add(x, y, radius, text, colour) {
    if (!this.isInSight(x, y)) return;
    this.#wanted.push({ x, y, radius, text, colour });
    this.#taken.push({ left: x - radius, top: y - radius, right: x + radius, bottom: y + radius });
  }

  /** A label that finds no room is left out. */
  draw() {
    const pen = this.#pen;
    Object.assign(pen, { font: FONT, textBaseline: "middle" });
    for (const label of this.#wanted) {
      const bounds = this.#place(label, pen.measureText(label.text).width + 2 * LABEL_MARGIN);
      if (!bounds) continue;
      this.#taken.push(bounds);
      const { left, top, right, bottom } = bounds;
      const { x, y, radius, text, colour } = label;
      const [nearX, nearY] = [clamp(x, left, right), clamp(y, top, bottom)];
      if (Math.hypot(nearX - x, nearY - y) > radius + LABEL_HEIGHT / 2) {
        line(pen, [x, y], [nearX, nearY], `${colour}80`);
      }
      pen.fillStyle = `${INK.well}d8`;
      pen.beginPath();
      pen.roundRect(left, top, right - left, LABEL_HEIGHT, 4);
      pen.fill();
      pen.fillStyle = colour;
      pen.fillText(text, left + LABEL_MARGIN, top + LABEL_HEIGHT / 2 + 0.5);
    }
  }

  /** @type {(label: Label, width: number) => Bounds | undefined} */
  #place({ x, y, radius }, width) {
    if (width > this.#width) return undefined;
    for (const detour of DETOURS) {
      for (const [across, down] of SIDES) {
        const gap = radius + detour + 1;
        const left = clamp(x + across * (gap + width / 2) - width / 2, 0, this.#width - width);
        const middle = y + down * (gap + LABEL_HEIGHT / 2);
        const top = clamp(
          middle - LABEL_HEIGHT / 2,
          0,
          this.#height - CAPTION_HEIGHT - LABEL_HEIGHT,
        );
        const [right, bottom] = [left + width, top + LABEL_HEIGHT];
        const isFree = this.#taken.every(
          (it) => it.left >= right || it.right <= left || it.top >= bottom || it.bottom <= top,
        );
        if (isFree) return { left, top, right, bottom };
      }
    }
    return undefined;
  }
}
