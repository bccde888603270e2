// The view of a map: it pans, zooms, follows a cart, or closes in on an event.

import { cartsOf, drawArrivals, drawCarts } from "./carts.js";
import { Labels } from "./labels.js";
import { INK, MAX_MARKS, clamp, cleared, cross, disc, ring } from "./paint.js";
import { Track } from "./track.js";

/** Pixels a cell: the most, and the least when following begins and in a close-up. */
const MAX_CELL = 64;
const FOLLOW_CELL = 16;
const CLOSE_CELL = 40;

/** Of more crashes than this in one tick, only the chosen one is named. */
const MAX_NAMED = 3;

/** The marks of more crashes than this are drawn smaller. */
const MAX_LARGE_MARKS = 60;

/**
 * The middle of the stage in cells, and the scale as a multiple of the one that fits the map.
 * @typedef {{x: number, y: number, zoom: number}} Camera
 */

/** @implements {View} */
export class MapView {
  speed = 20;
  linger = 10n;
  focusName = "Follow";
  /** @type {View["legend"]} */
  legend = [
    ["gold", "cart"],
    ["blue", "has moved"],
    ["red", "crash"],
    ["green", "answer"],
  ];
  /** @type {View["selection"]} */
  selection;

  #track;
  #events;
  #answers;
  /** @type {Camera} */
  #camera = { x: 0, y: 0, zoom: 1 };
  /** During a close-up, the camera to go back to. @type {Camera | undefined} */
  #before;
  /** The pixels a cell at which the whole map fits. */
  #fit = 1;
  /** The id of the followed cart, or -1. */
  #followed = -1;
  /** What the backdrop shows. */
  #drawn = "";

  /** @param {SolvedMap} map @param {import("./events.js").Events} events */
  constructor(map, events) {
    this.#track = new Track(map);
    this.#events = events;
    this.#answers = map.answers;
    this.reset();
  }

  get #scale() {
    return this.#fit * this.#camera.zoom;
  }

  reset() {
    this.#camera = { x: this.#track.width / 2, y: this.#track.height / 2, zoom: 1 };
    [this.#before, this.#followed] = [undefined, -1];
  }

  /** @type {View["pan"]} */
  pan(dx, dy) {
    [this.#before, this.#followed] = [undefined, -1];
    this.#shift(dx, dy);
  }

  /** @type {(dx: number, dy: number) => void} */
  #shift(dx, dy) {
    const camera = this.#camera;
    camera.x = clamp(camera.x - dx / this.#scale, 0, this.#track.width);
    camera.y = clamp(camera.y - dy / this.#scale, 0, this.#track.height);
  }

  /** @type {View["zoom"]} */
  zoom(factor, x, y) {
    const scale = this.#scale;
    this.#camera.zoom = clamp(this.#camera.zoom * factor, 0.5, MAX_CELL / this.#fit);
    const growth = this.#scale / scale - 1;
    this.#shift(-x * growth, -y * growth);
    // The way back to a followed cart stays open.
    if (this.#followed < 0) this.#before = undefined;
  }

  /** Follows each cart in turn, and then none. @type {View["focus"]} */
  focus({ bodies }) {
    const next = cartsOf(bodies, 0).find(({ id }) => id > this.#followed);
    if (next) this.#follow(next.id);
    else this.reset();
  }

  /** @type {(frame: Frame, x: number, y: number) => void} */
  pick({ bodies }, x, y) {
    const [camera, scale] = [this.#camera, this.#scale];
    let [nearest, id] = [Math.max(16, scale), -1];
    for (const cart of cartsOf(bodies, 0)) {
      const distance = Math.hypot((cart.x - camera.x) * scale - x, (cart.y - camera.y) * scale - y);
      if (distance < nearest) [nearest, id] = [distance, cart.id];
    }
    if (id >= 0) this.#follow(id);
  }

  /** @param {number} id */
  #follow(id) {
    [this.#before, this.#followed] = [undefined, id];
    this.#camera.zoom = Math.max(this.#camera.zoom, FOLLOW_CELL / this.#fit);
  }

  /** A map whose cells are large enough, and which is all in sight, stays put. @type {View["closeUp"]} */
  closeUp(arrivals, at) {
    const { x, y } = at ? { x: at[0] + 0.5, y: at[1] + 0.5 } : cartsOf(arrivals, 1)[0];
    const zoom = Math.max(this.#camera.zoom, CLOSE_CELL / this.#fit);
    this.#before ??= this.#camera;
    const { width, height } = this.#track;
    this.#camera = zoom > 1 ? { x, y, zoom } : { x: width / 2, y: height / 2, zoom };
  }

  release() {
    [this.#camera, this.#before] = [this.#before ?? this.#camera, undefined];
  }

  /** @type {View["draw"]} */
  draw(frame, phase, scene, backdrop) {
    const { clientWidth: width, clientHeight: height } = scene;
    const track = this.#track;
    // There is room for a cart that leaves the map, and for a label.
    const fits = Math.min((width - 12) / (track.width + 2), (height - 32) / (track.height + 2));
    this.#fit = clamp(fits, 0.01, MAX_CELL);
    const carts = cartsOf(frame.bodies, phase);
    const followed = carts.find(({ id }) => id === this.#followed);
    if (followed && !this.#before) [this.#camera.x, this.#camera.y] = [followed.x, followed.y];

    const scale = this.#scale;
    const [left, top] = [width / 2 - this.#camera.x * scale, height / 2 - this.#camera.y * scale];
    const viewport = { left, top, scale, width, height };
    const key = JSON.stringify([viewport, devicePixelRatio, INK.track]);
    if (key !== this.#drawn) track.draw(cleared(backdrop), viewport);
    this.#drawn = key;

    const pen = cleared(scene);
    const labels = new Labels(pen);
    /** @type {MapSheet} */
    const sheet = { pen, labels, scale, project: (x, y) => [left + x * scale, top + y * scale] };
    drawArrivals(sheet, cartsOf(frame.arrivals, 0));
    const crashes = this.#drawCrashes(sheet, frame);
    this.#drawAnswers(sheet, frame);
    const inSight = drawCarts(sheet, carts, this.#followed);
    labels.draw();
    return { caption: this.#caption(followed !== undefined), isEmpty: inSight + crashes === 0 };
  }

  /** @param {boolean} isRunning whether the followed cart is still on the track */
  #caption(isRunning) {
    if (this.#followed < 0) return "";
    if (!isRunning) return `cart ${this.#followed}, which was followed, has crashed`;
    return `following cart ${this.#followed}${this.#before ? " again after this close-up" : ""}`;
  }

  /** Counts this tick's that are in sight. @type {(sheet: MapSheet, frame: Frame) => number} */
  #drawCrashes({ pen, labels, project, scale }, { fresh, past, chosen }) {
    const { clientWidth: width, clientHeight: height } = pen.canvas;
    const events = this.#events;
    const size = Math.max(past > MAX_LARGE_MARKS ? 2 : 4, scale * 0.25);
    let inSight = 0;
    /** @param {number} index */
    const mark = (index) => {
      const [column, row] = events.point(index);
      const [x, y] = project(column + 0.5, row + 0.5);
      if (labels.isInSight(x, y)) {
        if (index >= fresh) inSight++;
        if (index === chosen) this.selection = [x - width / 2, y - height / 2];
      }
      // The cart that derails is drawn with the others.
      if (index >= events.collisions) return;
      if (index === chosen || (index >= fresh && past - fresh <= MAX_NAMED)) {
        const radius = Math.max(14, scale * 0.55);
        disc(pen, x, y, radius, `${INK.red}30`);
        ring(pen, x, y, radius, INK.red);
        labels.add(x, y, radius, events.caption(index).join(": "), INK.red);
      }
      cross(pen, x, y, size, index >= fresh ? INK.red : `${INK.red}b0`);
    };
    this.selection = undefined;
    const first = Math.max(0, past - MAX_MARKS);
    for (let index = first; index < past; index++) mark(index);
    if (chosen !== null && chosen < first) mark(chosen);
    return inSight;
  }

  /** Each shows from the tick that settles it. @type {(sheet: MapSheet, frame: Frame) => void} */
  #drawAnswers({ pen, labels, project, scale }, frame) {
    const done = BigInt(frame.tick) - BigInt(frame.isPartway);
    this.#answers.forEach(({ at, tick, value }, index) => {
      if (!at || tick === null || done < BigInt(tick)) return;
      const [x, y] = project(at[0] + 0.5, at[1] + 0.5);
      const radius = Math.max(10, scale * 0.55) + 3;
      ring(pen, x, y, radius, INK.green);
      labels.add(x, y, radius, `part ${index + 1}: ${value}`, INK.green);
    });
  }
}
