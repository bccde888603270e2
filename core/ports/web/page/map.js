// The view of a map: it pans, zooms, or follows a cart.

import { BODY, INK, MAX_MARKS, TURN, clamp, cleared, cross, disc, label, ring } from "./paint.js";
import { Track } from "./track.js";

/** Pixels a cell: the most, and the least when following begins. */
const MAX_CELL = 64;
const FOLLOW_CELL = 16;

/** With more carts in sight than these, they lose their ids, and then their shapes. */
const MAX_LABELS = 60;
const MAX_ARROWS = 1500;

/** @implements {View} */
export class MapView {
  speed = 20;
  focusName = "Follow";
  /** @type {View["legend"]} */
  legend = [
    [INK.gold, "cart"],
    [INK.blue, "has moved"],
    [INK.red, "crash"],
  ];

  #track;
  #collisions;
  /** The middle of the stage in cells, and the scale as a multiple of the one that fits the map. */
  #x = 0;
  #y = 0;
  #zoom = 1;
  #fit = 1;
  #followed = -1;
  /** The viewport that the backdrop shows. */
  #drawn = "";

  /** @param {SolvedMap} map @param {import("./collisions.js").Collisions} collisions */
  constructor(map, collisions) {
    this.#track = new Track(map);
    this.#collisions = collisions;
    this.reset();
  }

  get #scale() {
    return this.#fit * this.#zoom;
  }

  reset() {
    [this.#x, this.#y] = [this.#track.width / 2, this.#track.height / 2];
    [this.#zoom, this.#followed] = [1, -1];
  }

  /** @type {View["drag"]} */
  drag(dx, dy) {
    this.#followed = -1;
    this.#x = clamp(this.#x - dx / this.#scale, 0, this.#track.width);
    this.#y = clamp(this.#y - dy / this.#scale, 0, this.#track.height);
  }

  /** @type {View["zoom"]} */
  zoom(factor, x, y) {
    const before = this.#scale;
    this.#zoom = clamp(this.#zoom * factor, 0.5, MAX_CELL / this.#fit);
    const growth = this.#scale / before - 1;
    if (this.#followed < 0) this.drag(-x * growth, -y * growth);
  }

  /** Follows each cart in turn, and then none. @type {View["focus"]} */
  focus({ bodies }) {
    for (let at = 0; at < bodies.length; at += BODY) {
      if (bodies[at + 5] > this.#followed) return this.#follow(bodies[at + 5]);
    }
    return this.reset();
  }

  /** @type {(frame: Frame, x: number, y: number) => void} */
  pick({ bodies }, x, y) {
    let [nearest, id] = [Math.max(16, this.#scale), -1];
    for (let at = 0; at < bodies.length; at += BODY) {
      const distance = Math.hypot(
        (bodies[at] + 0.5 - this.#x) * this.#scale - x,
        (bodies[at + 1] + 0.5 - this.#y) * this.#scale - y,
      );
      if (distance < nearest) [nearest, id] = [distance, bodies[at + 5]];
    }
    if (id >= 0) this.#follow(id);
  }

  /** @param {number} id */
  #follow(id) {
    this.#followed = id;
    this.#zoom = Math.max(this.#zoom, FOLLOW_CELL / this.#fit);
  }

  /** @type {View["reveal"]} */
  reveal(index) {
    const { places } = this.#collisions;
    const zoom = this.#zoom;
    this.reset();
    if (zoom <= 1) return;
    [this.#x, this.#y, this.#zoom] = [places[2 * index] + 0.5, places[2 * index + 1] + 0.5, zoom];
  }

  /** @type {View["draw"]} */
  draw(moment, scene, backdrop) {
    const { clientWidth: width, clientHeight: height } = scene;
    const track = this.#track;
    this.#fit = clamp((height - 44) / track.height, 0.01, MAX_CELL);
    this.#fit = clamp((width - 24) / track.width, 0.01, this.#fit);
    const { bodies } = moment.frame;
    /** A cart's middle on one axis. @param {number} at */
    const middle = (at) => bodies[at] + (bodies[at + 2] - bodies[at]) * moment.phase + 0.5;
    for (let at = 0; at < bodies.length; at += BODY) {
      if (bodies[at + 5] === this.#followed) [this.#x, this.#y] = [middle(at), middle(at + 1)];
    }

    const scale = this.#scale;
    const [left, top] = [width / 2 - this.#x * scale, height / 2 - this.#y * scale];
    const viewport = { left, top, scale, width, height };
    const key = JSON.stringify([viewport, devicePixelRatio]);
    if (key !== this.#drawn) track.draw(cleared(backdrop), viewport);
    this.#drawn = key;

    const carts = [];
    for (let at = 0; at < bodies.length; at += BODY) {
      const [x, y] = [left + middle(at) * scale, top + middle(at + 1) * scale];
      if (x < -scale || y < -scale || x > width + scale || y > height + scale) continue;
      carts.push({ x, y, heading: bodies[at + 4], id: bodies[at + 5], moved: bodies[at + 6] });
    }
    const pen = cleared(scene);
    this.#drawCarts(pen, carts);
    this.#drawCrashes(pen, moment, viewport);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {{x: number, y: number, heading: number, id: number, moved: number}[]} carts
   */
  #drawCarts(pen, carts) {
    const few = carts.length <= MAX_LABELS;
    const size = Math.max(few ? 6 : 3, this.#scale * 0.4);
    for (const { x, y, heading, id, moved } of carts) {
      const colour = moved ? INK.blue : INK.gold;
      if (few) disc(pen, x, y, Math.max(11, size * 1.25), `${colour}24`);
      if (id === this.#followed) ring(pen, x, y, size + 8, INK.text);
      pen.fillStyle = colour;
      if (carts.length > MAX_ARROWS) {
        pen.fillRect(x - 1, y - 1, 2, 2);
        continue;
      }
      const dx = size * Math.sin((heading * TURN) / 4);
      const dy = -size * Math.cos((heading * TURN) / 4);
      pen.beginPath();
      pen.moveTo(x + dx, y + dy);
      pen.lineTo(x - 0.8 * (dx + dy), y - 0.8 * (dy - dx));
      pen.lineTo(x - 0.35 * dx, y - 0.35 * dy);
      pen.lineTo(x - 0.8 * (dx - dy), y - 0.8 * (dy + dx));
      pen.fill();
    }
    if (!few) return;
    for (const { x, y, id } of carts) label(pen, x, y - size - 9, 10, String(id), INK.text);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Moment} moment
   * @param {import("./track.js").Viewport} viewport
   */
  #drawCrashes(pen, { fresh, past, chosen }, { left, top, scale }) {
    const size = Math.max(past > MAX_LABELS ? 2 : 4, scale * 0.25);
    /** @param {number} index */
    const mark = (index) => {
      const x = left + (this.#collisions.places[2 * index] + 0.5) * scale;
      const y = top + (this.#collisions.places[2 * index + 1] + 0.5) * scale;
      const named = index === chosen || (index >= fresh && past - fresh <= 3);
      if (named) {
        disc(pen, x, y, size + 14, `${INK.red}30`);
        ring(pen, x, y, size + 14, INK.red);
        label(pen, x, y, size + 22, this.#collisions.caption(index).join(": "), INK.red);
      }
      cross(pen, x, y, size, index >= fresh ? INK.red : `${INK.red}b0`);
    };
    const first = Math.max(0, past - MAX_MARKS);
    for (let index = first; index < past; index++) mark(index);
    if (chosen >= 0 && chosen < first) mark(chosen);
  }
}
