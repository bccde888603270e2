// Draws the track: as lines where they can be told apart, and as a pixel a cell where not.

import { INK, TURN, clamp, pixelOf } from "./paint.js";

/** The fewest pixels a cell that get lines. */
const LINES_FROM = 1.5;

/** The corner of a cell that each bend curves around, and the quarter turn at which it starts. */
const BENDS = [
  [1, 0, 1],
  [1, 1, 2],
  [0, 1, 3],
  [0, 0, 0],
];

/**
 * Where the map's top left corner is on a canvas of this size, and the pixels in a cell.
 * @typedef {{left: number, top: number, scale: number, width: number, height: number}} Viewport
 */

export class Track {
  /** @type {OffscreenCanvas | undefined} */
  #picture;
  /** The colour of the picture. */
  #colour = "";

  /** @param {SolvedMap} map */
  constructor({ cells, width }) {
    this.cells = cells;
    this.width = width;
    this.height = cells.length / width;
  }

  /** @type {(pen: Pen, viewport: Viewport) => void} */
  draw(pen, viewport) {
    const { left, top, scale } = viewport;
    if (scale < LINES_FROM) {
      if (!this.#picture || this.#colour !== INK.track) this.#picture = this.#pixels();
      this.#colour = INK.track;
      pen.imageSmoothingQuality = "medium";
      pen.drawImage(this.#picture, left, top, this.width * scale, this.height * scale);
      return;
    }
    pen.strokeStyle = INK.track;
    pen.lineWidth = clamp(scale / 7, 1, 5);
    pen.beginPath();
    this.#lines(pen, viewport);
    pen.stroke();
  }

  /** @type {(pen: Pen, viewport: Viewport) => void} */
  #lines(pen, { left, top, scale, width, height }) {
    const { cells, width: stride } = this;
    const x0 = clamp(Math.floor(-left / scale), 0, this.width);
    const y0 = clamp(Math.floor(-top / scale), 0, this.height);
    const x1 = clamp(Math.ceil((width - left) / scale), 0, this.width);
    const y1 = clamp(Math.ceil((height - top) / scale), 0, this.height);
    for (let y = y0; y < y1; y++) {
      for (let x = x0; x < x1; x++) {
        const index = y * stride + x;
        const cell = cells[index];
        if (cell === 0) continue;
        const [across, down] = [left + x * scale, top + y * scale];
        // A straight is one line, drawn from its first cell.
        if (cell & 1 && (x === x0 || !(cells[index - 1] & 1))) {
          let length = 1;
          while (x + length < x1 && cells[index + length] & 1) length++;
          pen.moveTo(across, down + scale / 2);
          pen.lineTo(across + length * scale, down + scale / 2);
        }
        if (cell & 2 && (y === y0 || !(cells[index - stride] & 2))) {
          let length = 1;
          while (y + length < y1 && cells[index + length * stride] & 2) length++;
          pen.moveTo(across + scale / 2, down);
          pen.lineTo(across + scale / 2, down + length * scale);
        }
        for (let bend = 0; cell >> 2 && bend < BENDS.length; bend++) {
          if (!(cell & (4 << bend))) continue;
          const [cornerX, cornerY, quarter] = BENDS[bend];
          const [centreX, centreY] = [across + cornerX * scale, down + cornerY * scale];
          const [start, radius] = [(quarter * TURN) / 4, scale / 2];
          pen.moveTo(centreX + radius * Math.cos(start), centreY + radius * Math.sin(start));
          pen.arc(centreX, centreY, radius, start, start + TURN / 4);
        }
      }
    }
  }

  #pixels() {
    const image = new ImageData(this.width, this.height);
    const pixels = new Uint32Array(image.data.buffer);
    const colour = pixelOf(INK.track);
    for (let index = 0; index < pixels.length; index++) {
      if (this.cells[index]) pixels[index] = colour;
    }
    const picture = new OffscreenCanvas(this.width, this.height);
    picture.getContext("2d")?.putImageData(image, 0, 0);
    return picture;
  }
}
