// The timeline: a slider over a mark for every event, and for each answer.

import { element, write } from "./dom.js";
import { FONT, INK, clamp, cleared, disc } from "./paint.js";

/** The most positions of the slider. A shorter run has one for each tick. */
const MAX_STOPS = 100_000n;

/** The thumb's width in the style sheet, and the radius of a badge above the line. */
const THUMB = 4;
const BADGE = 7;

/** @type {(a: bigint, b: bigint) => bigint} */
const lesser = (a, b) => (a < b ? a : b);

export class Timeline {
  #slider = element("scrubber", HTMLInputElement);
  #canvas = element("marks", HTMLCanvasElement);
  #run;
  #end;
  #stops;

  /** @param {Run} run @param {(tick: bigint) => void} seek */
  constructor(run, seek) {
    this.#end = BigInt(run.end);
    this.#run = run;
    this.#stops = lesser(this.#end, MAX_STOPS);
    this.#slider.max = String(this.#stops);
    this.#slider.oninput = () => seek((BigInt(this.#slider.value) * this.#end) / this.#stops);
    write("end", String(this.#end));
  }

  /** @param {bigint} tick */
  show(tick) {
    // Rounding up gives back the position that `oninput` rounded down from.
    const stop = (tick * this.#stops + this.#end - 1n) / this.#end;
    this.#slider.value = String(lesser(stop, this.#stops));
    this.#slider.setAttribute("aria-valuetext", `tick ${tick}`);
  }

  /** Events that share a pixel make one taller mark. */
  drawMarks() {
    const pen = cleared(this.#canvas);
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const middle = height - this.#slider.clientHeight / 2;
    const scale = (width - THUMB) / Number(this.#end);
    const counts = new Uint32Array(width + 1);
    for (const tick of this.#run.ticks) counts[Math.round(Number(tick) * scale)]++;
    const most = Math.max(...counts);
    pen.fillStyle = INK.track;
    pen.fillRect(0, middle - 1, width, 2);
    pen.fillStyle = INK.red;
    counts.forEach((count, x) => {
      const length = 6 + (14 * count) / most;
      if (count > 0) pen.fillRect(x + THUMB / 2 - 1, middle - length / 2, 2, length);
    });

    const { answers, ticks, collisions } = this.#run;
    const badges = [
      { text: "!", tick: ticks.at(collisions), colour: INK.red },
      { text: "2", tick: answers[1].tick, colour: INK.green },
      { text: "1", tick: answers[0].tick, colour: INK.green },
    ];
    // From right to left, so that those of one tick can stand side by side.
    let free = width - BADGE;
    Object.assign(pen, { font: FONT, textAlign: "center", textBaseline: "middle" });
    const shown = badges.filter(({ tick }) => tick !== null && tick !== undefined);
    shown.forEach(({ text, tick, colour }, index) => {
      const least = BADGE + 2 * BADGE * (shown.length - 1 - index);
      const x = clamp(Number(tick) * scale + THUMB / 2, least, free);
      free = x - 2 * BADGE;
      disc(pen, x, BADGE, BADGE, colour);
      pen.fillStyle = INK.card;
      pen.fillText(text, x, BADGE + 1);
    });
  }
}
