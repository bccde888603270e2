// The list of events. There can be millions, so it shows a page, and that follows the playhead.

import { create, element, write } from "./dom.js";

const PAGE_ROWS = 100;

export class List {
  #box = element("list");
  #events;
  #choose;
  /** @type {HTMLButtonElement[]} */
  #rows = [];
  #first = 0;
  /** @type {Pick<Frame, "fresh" | "past" | "chosen">} */
  #marked = { fresh: -1, past: -1, chosen: null };

  /**
   * @param {import("./events.js").Events} events
   * @param {(index: number) => void} choose
   */
  constructor(events, choose) {
    this.#events = events;
    this.#choose = choose;
    const { count, collisions } = events;
    const rest = count > collisions ? ", and a derailment" : "";
    write("count", `${collisions || "No"} collision${collisions === 1 ? "" : "s"}${rest}`);
    const digits = Math.max(4, String(events.ticks.at(-1) ?? 0).length);
    element("collisions").style.setProperty("--tick-width", `${7.5 * digits + 8}px`);
    element("columns").hidden = count === 0;
    element("pager").hidden = count <= PAGE_ROWS;
    element("earlier").onclick = () => this.#turnTo(this.#first - PAGE_ROWS);
    element("later").onclick = () => this.#turnTo(this.#first + PAGE_ROWS);
    this.#turnTo(0);
  }

  /** @param {Frame} frame */
  show({ fresh, past, chosen }) {
    const marked = this.#marked;
    if (fresh === marked.fresh && past === marked.past && chosen === marked.chosen) return;
    this.#marked = { fresh, past, chosen };
    const index = chosen ?? Math.max(0, past - 1);
    const first = index - (index % PAGE_ROWS);
    if (first === this.#first) this.#mark();
    else this.#turnTo(first);

    // `scrollIntoView` would scroll the whole page too.
    const [row, box] = [this.#rows[index - first], this.#box];
    const top = row ? row.offsetTop - box.scrollTop : 0;
    if (row && (top < 0 || top + row.offsetHeight > box.clientHeight)) {
      box.scrollTop = row.offsetTop - box.clientHeight / 3;
    }
  }

  /** @param {number} first */
  #turnTo(first) {
    const { count, ticks } = this.#events;
    const end = Math.min(first + PAGE_ROWS, count);
    this.#first = first;
    this.#rows = Array.from({ length: end - first }, (_, offset) => {
      const cells = [String(ticks[first + offset]), ...this.#events.caption(first + offset)];
      const row = create("button", ...cells.map((cell) => create("span", cell)));
      row.onclick = () => this.#choose(first + offset);
      return row;
    });
    this.#box.replaceChildren(...this.#rows.map((row) => create("li", row)));
    this.#box.scrollTop = 0;
    write("range", `${first + 1}–${end}`);
    element("earlier", HTMLButtonElement).disabled = first === 0;
    element("later", HTMLButtonElement).disabled = end === count;
    this.#mark();
  }

  #mark() {
    const { fresh, past, chosen } = this.#marked;
    this.#rows.forEach((row, offset) => {
      const index = this.#first + offset;
      row.classList.toggle("past", index < past);
      row.classList.toggle("fresh", index >= fresh && index < past);
      row.ariaCurrent = String(index === chosen);
    });
  }
}
