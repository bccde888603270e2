// The view of a swarm: a projection that turns, zooms, and fits itself to the particles.

import {
  BODY,
  INK,
  MAX_MARKS,
  clamp,
  cleared,
  cross,
  disc,
  label,
  pixelOf,
  ring,
} from "./paint.js";

/** In the order of `Role` in `src/particles.rs`. */
const ROLES = [INK.blue, INK.gold, INK.green];
const CLOSEST = 2;

/** With more particles than this, each is a pixel and has no tail. */
const MAX_COMETS = 3000;

/** The view reaches this many times the swarm's typical distance from its middle. */
const REACH = 1.9;

/** A place with more characters is left to the list. */
const MAX_LABEL = 24;

/** Radians for a pixel of dragging. */
const GRIP = 0.006;

/** @typedef {(x: number, y: number, z: number) => [number, number]} Projection */

/** @implements {View} */
export class SwarmView {
  speed = 5;
  focusName = "Fit";
  /** @type {View["legend"]} */
  legend = [
    [INK.gold, "will collide"],
    [INK.blue, "survives"],
    [INK.green, "part 1"],
    [INK.red, "collision"],
  ];

  #collisions;
  #yaw = 0;
  #pitch = 0;
  /** The place in the middle of the stage, and the distance from there to its nearer edge. */
  #middle = [0, 0, 0];
  #radius = 1;
  #fitting = true;
  /** The radius at the start. Fitting goes no closer, so particles are seen to close in. */
  #least = 0;
  /** @type {ImageData | undefined} */
  #image;

  /** @param {import("./collisions.js").Collisions} collisions */
  constructor(collisions) {
    this.#collisions = collisions;
    this.reset();
  }

  reset() {
    [this.#yaw, this.#pitch, this.#fitting] = [0.6, 0.45, true];
  }

  /** @type {View["drag"]} */
  drag(dx, dy) {
    this.#yaw += dx * GRIP;
    this.#pitch = clamp(this.#pitch + dy * GRIP, -Math.PI / 2, Math.PI / 2);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#fitting = false;
    this.#radius = clamp(this.#radius / factor, 2, 1e39);
  }

  focus() {
    this.#fitting = true;
  }

  /** @type {View["reveal"]} */
  reveal(index) {
    this.#middle = [...this.#collisions.places.subarray(3 * index, 3 * index + 3)];
  }

  /** @type {View["draw"]} */
  draw(moment, scene, backdrop) {
    const { bodies } = moment.frame;
    const count = bodies.length / BODY;
    const places = new Float64Array(3 * count);
    for (let body = 0; body < count; body++) {
      for (let axis = 0, at = body * BODY; axis < 3; axis++, at++) {
        places[3 * body + axis] = bodies[at] + (bodies[at + 3] - bodies[at]) * moment.phase;
      }
    }
    if (this.#fitting) this.#fit(places, moment);

    const project = this.#projection(scene);
    const step = this.#drawFloor(cleared(backdrop), project);
    const pen = cleared(scene);
    if (count > MAX_COMETS) this.#drawPixels(pen, project, bodies, places);
    else this.#drawComets(pen, project, bodies, places);
    for (let body = 0; body < count; body++) {
      if (bodies[body * BODY + 6] !== CLOSEST) continue;
      const [x, y] = project(places[3 * body], places[3 * body + 1], places[3 * body + 2]);
      disc(pen, x, y, 3, INK.green);
      ring(pen, x, y, 7, INK.green);
    }
    this.#drawCollisions(pen, project, moment);
    const size = step < 1e6 ? String(step) : step.toExponential(0).replace("+", "");
    label(pen, 0, scene.clientHeight - 16, 12, `grid ${size} · drag or arrows to turn`, INK.quiet);
  }

  /** @type {(places: Float64Array, moment: Moment) => void} */
  #fit(places, { fresh, past }) {
    // A collision is kept in sight, though its particles are gone.
    const sets = [places, this.#collisions.places.subarray(3 * fresh, 3 * past)];
    const count = (sets[0].length + sets[1].length) / 3;
    if (count === 0) return;
    let [x, y, z, spread] = [0, 0, 0, 0];
    for (const set of sets) {
      for (let at = 0; at < set.length; at += 3) {
        x += set[at] / count;
        y += set[at + 1] / count;
        z += set[at + 2] / count;
      }
    }
    for (const set of sets) {
      for (let at = 0; at < set.length; at += 3) {
        spread += (set[at] - x) ** 2 + (set[at + 1] - y) ** 2 + (set[at + 2] - z) ** 2;
      }
    }
    // Far from the origin, floats cannot tell closer places apart.
    const radius = Math.max(REACH * Math.sqrt(spread / count), 4, Math.hypot(x, y, z) / 1e12);
    this.#least ||= radius;
    [this.#middle, this.#radius] = [[x, y, z], Math.max(radius, this.#least)];
  }

  /** Without perspective, and with z up. @type {(canvas: HTMLCanvasElement) => Projection} */
  #projection({ clientWidth: width, clientHeight: height }) {
    const scale = Math.min(width, height) / 2 / this.#radius;
    const [cos, sin] = [Math.cos(this.#yaw) * scale, Math.sin(this.#yaw) * scale];
    const [tilt, rise] = [Math.sin(this.#pitch), Math.cos(this.#pitch) * scale];
    const [x0, y0, z0] = this.#middle;
    return (x, y, z) => [
      width / 2 + (x - x0) * cos - (y - y0) * sin,
      height / 2 - ((x - x0) * sin + (y - y0) * cos) * tilt - (z - z0) * rise,
    ];
  }

  /**
   * A level grid through the middle, and the directions of the axes. Returns the grid's step.
   * @type {(pen: CanvasRenderingContext2D, project: Projection) => number}
   */
  #drawFloor(pen, project) {
    const [x, y, z] = this.#middle;
    const power = 10 ** Math.floor(Math.log10(this.#radius / 4));
    const step = power * ([5, 2].find((times) => times * power <= this.#radius / 4) ?? 1);
    const reach = this.#radius * 1.1;
    /** @type {(from: [number, number], to: [number, number]) => void} */
    const line = (from, to) => {
      pen.beginPath();
      pen.moveTo(...from);
      pen.lineTo(...to);
      pen.stroke();
    };
    pen.lineWidth = 1;
    pen.strokeStyle = INK.grid;
    for (let index = -12; index <= 12; index++) {
      const [dx, dy] = [index * step - (x % step), index * step - (y % step)];
      const [alongY, alongX] = [dx, dy].map((offset) => Math.sqrt(reach ** 2 - offset ** 2));
      if (alongY) line(project(x + dx, y - alongY, z), project(x + dx, y + alongY, z));
      if (alongX) line(project(x - alongX, y + dy, z), project(x + alongX, y + dy, z));
    }
    const tips = {
      x: project(x + reach, y, z),
      y: project(x, y + reach, z),
      z: project(x, y, z + reach * 0.85),
    };
    for (const [name, tip] of Object.entries(tips)) {
      [pen.lineWidth, pen.strokeStyle] = [1, `${INK.track}b0`];
      line(project(x, y, z), tip);
      label(pen, ...tip, 6, name, INK.quiet);
    }
    return step;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Projection} project
   * @param {Float64Array} bodies
   * @param {Float64Array} places
   */
  #drawComets(pen, project, bodies, places) {
    const size = places.length < 150 ? 4 : clamp(pen.canvas.clientWidth / 600, 1, 1.4);
    pen.lineWidth = 1;
    ROLES.forEach((colour, role) => {
      [pen.fillStyle, pen.strokeStyle] = [colour, `${colour}50`];
      for (let at = 0, place = 0; at < bodies.length; at += BODY, place += 3) {
        if (bodies[at + 6] !== role) continue;
        const [x, y] = project(places[place], places[place + 1], places[place + 2]);
        const [fromX, fromY] = project(bodies[at], bodies[at + 1], bodies[at + 2]);
        const [toX, toY] = project(bodies[at + 3], bodies[at + 4], bodies[at + 5]);
        const tail = Math.min(1.5, 60 / Math.hypot(toX - fromX, toY - fromY));
        pen.beginPath();
        pen.moveTo(x, y);
        pen.lineTo(x - (toX - fromX) * tail, y - (toY - fromY) * tail);
        pen.stroke();
        // A square is far cheaper to fill, and a small one looks the same.
        if (size > 2) disc(pen, x, y, size, colour);
        else pen.fillRect(x - size, y - size, 2 * size, 2 * size);
      }
    });
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Projection} project
   * @param {Float64Array} bodies
   * @param {Float64Array} places
   */
  #drawPixels(pen, project, bodies, places) {
    const { width, height } = pen.canvas;
    if (this.#image?.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
    }
    const pixels = new Uint32Array(this.#image.data.buffer).fill(0);
    const [colours, ratio] = [ROLES.map(pixelOf), devicePixelRatio];
    for (let at = 0, place = 0; at < bodies.length; at += BODY, place += 3) {
      const point = project(places[place], places[place + 1], places[place + 2]);
      const x = Math.floor(point[0] * ratio);
      const y = Math.floor(point[1] * ratio);
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      pixels[y * width + x] = colours[bodies[at + 6]];
    }
    pen.putImageData(this.#image, 0, 0);
  }

  /** @type {(pen: CanvasRenderingContext2D, project: Projection, moment: Moment) => void} */
  #drawCollisions(pen, project, { fresh, past, chosen, phase }) {
    const { places } = this.#collisions;
    /** @param {number} index */
    const point = (index) =>
      project(places[3 * index], places[3 * index + 1], places[3 * index + 2]);
    for (let index = Math.max(0, past - MAX_MARKS); index < past; index++) {
      const [x, y] = point(index);
      cross(pen, x, y, index < fresh ? 2 : 3.5, index < fresh ? `${INK.red}80` : INK.red);
      if (index < fresh) continue;
      pen.globalAlpha = 1 - phase;
      ring(pen, x, y, 11 + 14 * phase, INK.red);
      pen.globalAlpha = 1;
    }
    if (chosen < 0) return;
    ring(pen, ...point(chosen), 15, INK.text);
    const [place] = this.#collisions.caption(chosen);
    if (place.length <= MAX_LABEL) label(pen, ...point(chosen), 24, place, INK.text);
  }
}
