// Draws particles: as comets, or as dots where there are many.

import { INK, clamp, disc, line, pixelOf, ring } from "./paint.js";

/** The numbers that a frame has for each particle: two places, and then these two. */
const PARTICLE = 8;
const [ID, ROLE] = [6, 7];

/** In the order of `Role` in `src/particles.rs`. @type {import("./paint.js").Ink[]} */
const PARTICLE_INKS = ["blue", "gold", "green", "green"];
const [CLOSEST, GHOST] = [2, 3];

/** With more particles in sight than these, they lose their ids, their tails, and then width. */
const MAX_NUMBERED = 30;
const MAX_COMETS = 3000;
const MAX_WIDE_DOTS = 30_000;

/** The longest tail, in ticks and in pixels. */
const TAIL_TICKS = 1.5;
const TAIL_PIXELS = 60;

/** The pixels of the dots, kept from one picture to the next. @type {ImageData | undefined} */
let dots;

/** Each one's x, y and z. @type {(bodies: Float64Array, phase: number) => Float64Array} */
export const placesOf = (bodies, phase) => {
  const places = new Float64Array((3 * bodies.length) / PARTICLE);
  for (let at = 0, place = 0; at < bodies.length; at += PARTICLE) {
    for (let axis = at; axis < at + 3; axis++) {
      places[place++] = bodies[axis] + (bodies[axis + 3] - bodies[axis]) * phase;
    }
  }
  return places;
};

/**
 * Returns how many are in sight. It goes first, as dots take the whole canvas.
 * @type {(sheet: SwarmSheet, frame: Frame, places: Float64Array) => number}
 */
export function drawParticles(sheet, frame, places) {
  const { pen, labels, project } = sheet;
  const { bodies } = frame;
  /** For each that is in sight: its x and y on the canvas, and where it starts in `bodies`. */
  const seen = new Float64Array(places.length);
  let [end, answer] = [0, -1];
  for (let at = 0, place = 0; at < bodies.length; at += PARTICLE, place += 3) {
    const point = project(places[place], places[place + 1], places[place + 2]);
    if (!labels.isInSight(point[0], point[1])) continue;
    if (bodies[at + ROLE] >= CLOSEST) answer = end;
    seen[end++] = point[0];
    seen[end++] = point[1];
    seen[end++] = at;
  }
  if (end / 3 > MAX_COMETS) drawDots(pen, bodies, seen.subarray(0, end));
  else drawComets(sheet, frame, seen.subarray(0, end));

  if (answer >= 0) {
    const [x, y, at] = seen.subarray(answer);
    const isGhost = bodies[at + ROLE] === GHOST;
    if (isGhost) pen.setLineDash([3, 3]);
    else disc(pen, x, y, 3, INK.green);
    ring(pen, x, y, 7, INK.green);
    pen.setLineDash([]);
    const words = isGhost ? "part 1 ignores collisions" : "part 1";
    labels.add(x, y, 8, `${bodies[at + ID]}: ${words}`, INK.green);
  }
  return end / 3;
}

/** @type {(sheet: SwarmSheet, frame: Frame, seen: Float64Array) => void} */
function drawComets({ pen, labels, project }, { bodies, arrivals }, seen) {
  // In a close-up of a large swarm, the ids of bystanders would crowd out those that matter.
  const few = (arrivals.length > 0 ? bodies.length / PARTICLE : seen.length / 3) <= MAX_NUMBERED;
  const size = few ? 4 : 1.4;
  PARTICLE_INKS.slice(0, GHOST).forEach((ink, role) => {
    const [colour, faint] = [INK[ink], `${INK[ink]}50`];
    pen.fillStyle = colour;
    for (let index = 0; index < seen.length; index += 3) {
      const [x, y, at] = [seen[index], seen[index + 1], seen[index + 2]];
      if (bodies[at + ROLE] !== role) continue;
      const [fromX, fromY] = project(bodies[at], bodies[at + 1], bodies[at + 2]);
      const [toX, toY] = project(bodies[at + 3], bodies[at + 4], bodies[at + 5]);
      const tail = Math.min(TAIL_TICKS, TAIL_PIXELS / Math.hypot(toX - fromX, toY - fromY));
      line(pen, [x, y], [x - (toX - fromX) * tail, y - (toY - fromY) * tail], faint);
      // A square is far cheaper to fill, and a small one looks the same.
      if (few) disc(pen, x, y, size, colour);
      else pen.fillRect(x - size, y - size, 2 * size, 2 * size);
      if (few && role !== CLOSEST) labels.add(x, y, size, String(bodies[at + ID]), colour);
    }
  });
}

/** @type {(pen: Pen, bodies: Float64Array, seen: Float64Array) => void} */
function drawDots(pen, bodies, seen) {
  const { width, height } = pen.canvas;
  if (dots?.width !== width || dots.height !== height) dots = new ImageData(width, height);
  const pixels = new Uint32Array(dots.data.buffer).fill(0);
  const [colours, ratio] = [PARTICLE_INKS.map((ink) => pixelOf(INK[ink])), devicePixelRatio];
  // A phone's own pixels are too small to see.
  const side = Math.ceil((seen.length / 3 > MAX_WIDE_DOTS ? 1 : 2) * ratio);
  for (let index = 0; index < seen.length; index += 3) {
    const left = clamp(Math.round(seen[index] * ratio - side / 2), 0, width - side);
    const top = clamp(Math.round(seen[index + 1] * ratio - side / 2), 0, height - side);
    const colour = colours[bodies[seen[index + 2] + ROLE]];
    for (let y = top; y < top + side; y++) {
      for (let x = left; x < left + side; x++) pixels[y * width + x] = colour;
    }
  }
  pen.putImageData(dots, 0, 0);
}

/**
 * The last tick of some particles: a line from where each was.
 * @type {(sheet: SwarmSheet, arrivals: Float64Array, colour: string) => void}
 */
export function drawPaths({ pen, labels, project }, arrivals, colour) {
  for (let at = 0; at < arrivals.length; at += PARTICLE) {
    const [x, y, z, toX, toY, toZ, id] = arrivals.subarray(at);
    const from = project(x, y, z);
    line(pen, from, project(toX, toY, toZ), colour);
    disc(pen, ...from, 4, INK.well);
    ring(pen, ...from, 4, colour);
    labels.add(...from, 5, String(id), colour);
  }
}
