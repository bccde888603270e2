// The camera of a swarm: a projection without perspective, with z up, that turns, pans and zooms.

import { clamp } from "./paint.js";

/** Radians for a pixel of dragging. */
const GRIP = 0.006;

/** The least and the most that the stage spans, from its middle to its nearer edge. */
const MIN_RADIUS = 2;
const MAX_RADIUS = 1e39;

/** Floats cannot tell apart places that are closer than this share of their size. */
const RESOLUTION = 1e-12;

/** A fitted view reaches this many times a large swarm's typical distance from its middle. */
const REACH = 1.9;

/** A swarm of up to this many is kept in sight whole, with this much room around it. */
const WHOLE_UP_TO = 100;
const ROOM = 1.25;

export class Orbit {
  yaw = 0.6;
  pitch = 0.45;
  /** The place in the middle of the stage. @type {Point} */
  middle = [0, 0, 0];
  radius = 1;
  /** The pixels in the radius, at the last projection. */
  #pixels = 1;

  /** @type {(dx: number, dy: number) => void} */
  turn(dx, dy) {
    this.yaw += dx * GRIP;
    this.pitch = clamp(this.pitch + dy * GRIP, -Math.PI / 2, Math.PI / 2);
  }

  /** @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    const [right, up] = this.#screenAxes();
    const unit = this.radius / this.#pixels;
    const moved = this.middle.map((at, axis) => at + (dy * up[axis] - dx * right[axis]) * unit);
    this.middle = /** @type {Point} */ (moved);
  }

  /** Keeps what is at this pixel there. @type {View["zoom"]} */
  zoom(factor, x, y) {
    const before = this.radius;
    this.aim(this.middle, before / factor);
    const growth = before / this.radius - 1;
    this.pan(-x * growth, -y * growth);
  }

  /** @type {(middle: Point, radius: number) => void} */
  aim(middle, radius) {
    const least = Math.max(MIN_RADIUS, Math.hypot(...middle) * RESOLUTION);
    [this.middle, this.radius] = [middle, clamp(radius, least, MAX_RADIUS)];
  }

  /**
   * Takes in places, and the origin too if it is near them.
   * @type {(places: Float64Array, least: number) => void}
   */
  fit(places, least) {
    const count = places.length / 3;
    if (count === 0) return;
    let [x, y, z, squares, most] = [0, 0, 0, 0, 0];
    for (let at = 0; at < places.length; at += 3) {
      x += places[at] / count;
      y += places[at + 1] / count;
      z += places[at + 2] / count;
    }
    for (let at = 0; at < places.length; at += 3) {
      const square = (places[at] - x) ** 2 + (places[at + 1] - y) ** 2 + (places[at + 2] - z) ** 2;
      squares += square;
      most = Math.max(most, square);
    }
    const spread =
      count > WHOLE_UP_TO ? REACH * Math.sqrt(squares / count) : ROOM * Math.sqrt(most);
    const radius = Math.max(spread, 2 * MIN_RADIUS);
    // The middle leans toward the origin by degrees, so that play never makes it jump.
    const distance = Math.hypot(x, y, z);
    const lean = Math.min(distance, radius / 2);
    const kept = distance > 0 ? 1 - lean / distance : 0;
    this.aim([x * kept, y * kept, z * kept], Math.max(radius + lean, least));
  }

  /** @type {(canvas: HTMLCanvasElement) => SwarmSheet["project"]} */
  projection({ clientWidth: width, clientHeight: height }) {
    this.#pixels = Math.max(1, Math.min(width, height) / 2);
    const scale = this.#pixels / this.radius;
    const [[rightX, rightY], [upX, upY, upZ]] = this.#screenAxes();
    const [x0, y0, z0] = this.middle;
    return (x, y, z) => [
      width / 2 + ((x - x0) * rightX + (y - y0) * rightY) * scale,
      height / 2 - ((x - x0) * upX + (y - y0) * upY + (z - z0) * upZ) * scale,
    ];
  }

  /** The directions in space of right and up on the screen. */
  #screenAxes() {
    const [cos, sin, tilt] = [Math.cos(this.yaw), Math.sin(this.yaw), Math.sin(this.pitch)];
    return [
      [cos, -sin, 0],
      [sin * tilt, cos * tilt, Math.cos(this.pitch)],
    ];
  }
}
