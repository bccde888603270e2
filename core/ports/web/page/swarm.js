// The view of a swarm: it fits itself to the particles, closes in on a collision, or is steered.

import { drawFloor } from "./floor.js";
import { Labels } from "./labels.js";
import { Orbit } from "./orbit.js";
import { INK, MAX_MARKS, cleared, cross, ring } from "./paint.js";
import { drawParticles, drawPaths, placesOf } from "./particles.js";

/** A close-up reaches this many times as far as the fastest of its particles came in a tick. */
const CLOSE_REACH = 1.3;

/** A place with more characters is left to the list. */
const MAX_PLACE = 24;

const hasNoMouse = matchMedia("(hover: none)");

/** @implements {View} */
export class SwarmView {
  speed = 5;
  linger = 2n;
  focusName = "Fit";
  /** @type {View["legend"]} */
  legend = [
    ["gold", "will collide"],
    ["blue", "survives"],
    ["green", "part 1"],
    ["red", "collision"],
  ];
  /** @type {View["selection"]} */
  selection;

  #events;
  #orbit = new Orbit();
  /** Who aims the camera. @type {"fit" | "close-up" | "user"} */
  #aimer = "fit";
  /** The radius at the start. Fitting goes no closer, so particles are seen to close in. */
  #least = 0;

  /** @param {import("./events.js").Events} events */
  constructor(events) {
    this.#events = events;
  }

  reset() {
    [this.#orbit, this.#aimer] = [new Orbit(), "fit"];
  }

  /** @type {(dx: number, dy: number) => void} */
  turn(dx, dy) {
    this.#orbit.turn(dx, dy);
  }

  /** @type {View["pan"]} */
  pan(dx, dy) {
    this.#aimer = "user";
    this.#orbit.pan(dx, dy);
  }

  /** @type {View["zoom"]} */
  zoom(factor, x, y) {
    this.#aimer = "user";
    this.#orbit.zoom(factor, x, y);
  }

  focus() {
    this.#aimer = "fit";
  }

  /** @type {View["closeUp"]} */
  closeUp(arrivals, at) {
    const [x, y, z] = placesOf(arrivals, 1);
    at ??= [x, y, z];
    const places = placesOf(arrivals, 0);
    let farthest = 4;
    for (let start = 0; start < places.length; start += 3) {
      const way = at.map((end, axis) => end - places[start + axis]);
      farthest = Math.max(farthest, Math.hypot(...way));
    }
    this.#aimer = "close-up";
    this.#orbit.aim(at, CLOSE_REACH * farthest);
  }

  release() {
    if (this.#aimer === "close-up") this.#aimer = "fit";
  }

  /** @type {View["draw"]} */
  draw(frame, phase, scene, backdrop) {
    const places = placesOf(frame.bodies, phase);
    if (this.#aimer === "fit") this.#fit(places, frame);
    const pen = cleared(scene);
    const sheet = { pen, labels: new Labels(pen), project: this.#orbit.projection(scene) };
    const particles = drawParticles(sheet, frame, places);
    drawPaths(sheet, frame.arrivals, frame.chosen === null ? INK.ink : INK.red);
    const collisions = this.#drawCollisions(sheet, frame, phase);
    const step = drawFloor({ ...sheet, pen: cleared(backdrop) }, this.#orbit);
    sheet.labels.draw();

    const size = step && (step < 1e6 ? step : step.toExponential(0).replace("+", ""));
    const grid = size ? `grid ${size}` : "far from the origin";
    const pans = hasNoMouse.matches ? "two fingers pan" : "with Shift, it pans";
    return { caption: `${grid} · a drag turns; ${pans}`, isEmpty: particles + collisions === 0 };
  }

  /** @type {(places: Float64Array, frame: Frame) => void} */
  #fit(places, { fresh, past }) {
    // This tick's collisions are kept in sight, though their particles are gone.
    const all = new Float64Array(places.length + 3 * (past - fresh));
    all.set(places);
    for (let index = fresh; index < past; index++) {
      all.set(this.#events.point(index), places.length + 3 * (index - fresh));
    }
    this.#orbit.fit(all, this.#least);
    this.#least ||= this.#orbit.radius;
  }

  /**
   * Returns how many of this tick's are in sight.
   * @type {(sheet: SwarmSheet, frame: Frame, phase: number) => number}
   */
  #drawCollisions({ pen, labels, project }, { fresh, past, chosen }, phase) {
    let inSight = 0;
    for (let index = Math.max(0, past - MAX_MARKS); index < past; index++) {
      const [x, y] = project(...this.#events.point(index));
      cross(pen, x, y, index < fresh ? 2 : 3.5, index < fresh ? `${INK.red}80` : INK.red);
      if (index < fresh || !labels.isInSight(x, y)) continue;
      inSight++;
      pen.globalAlpha = 1 - phase;
      ring(pen, x, y, 11 + 14 * phase, INK.red);
      pen.globalAlpha = 1;
    }
    this.selection = undefined;
    if (chosen === null) return inSight;
    const [x, y] = project(...this.#events.point(chosen));
    if (!labels.isInSight(x, y)) return inSight;
    this.selection = [x - pen.canvas.clientWidth / 2, y - pen.canvas.clientHeight / 2];
    ring(pen, x, y, 15, INK.ink);
    const [place] = this.#events.caption(chosen);
    if (place.length <= MAX_PLACE) labels.add(x, y, 16, place, INK.ink);
    return inSight + 1;
  }
}
