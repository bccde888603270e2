// The timeline: a slider over a mark for every collision.

import { element, write } from "./dom.js";
import { INK, cleared } from "./paint.js";
import { lesser } from "./player.js";

/** The most positions of the slider. A shorter run has one for each tick. */
const MAX_STOPS = 100_000n;

/** The width of the slider's thumb in the style sheet. */
const THUMB = 4;

export class Timeline {
  #slider = element("scrubber", HTMLInputElement);
  #canvas = element("marks", HTMLCanvasElement);
  #collisions;
  #end;
  #stops;

  /**
   * @param {import("./collisions.js").Collisions} collisions
   * @param {bigint} end
   * @param {(tick: bigint) => void} seek
   */
  constructor(collisions, end, seek) {
    this.#collisions = collisions;
    this.#end = end || 1n;
    this.#stops = lesser(this.#end, MAX_STOPS);
    this.#slider.max = String(this.#stops);
    this.#slider.oninput = () => seek((BigInt(this.#slider.value) * this.#end) / this.#stops);
    write("end", String(end));
  }

  /** @param {bigint} tick */
  show(tick) {
    // Rounding up gives back the position that `oninput` rounded down from.
    const stop = (tick * this.#stops + this.#end - 1n) / this.#end;
    this.#slider.value = String(lesser(stop, this.#stops));
    this.#slider.setAttribute("aria-valuetext", `tick ${tick}`);
  }

  /** Collisions that share a pixel make one taller mark. */
  drawMarks() {
    const pen = cleared(this.#canvas);
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const counts = new Uint32Array(width + 1);
    const scale = (width - THUMB) / Number(this.#end);
    for (const tick of this.#collisions.ticks) counts[Math.round(Number(tick) * scale)]++;
    const most = Math.max(...counts);
    pen.fillStyle = INK.track;
    pen.fillRect(0, height / 2 - 1, width, 2);
    pen.fillStyle = INK.red;
    counts.forEach((count, x) => {
      const length = 6 + (14 * count) / most;
      if (count > 0) pen.fillRect(x + THUMB / 2 - 1, (height - length) / 2, 2, length);
    });
  }
}
