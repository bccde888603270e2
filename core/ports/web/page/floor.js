// What gives a swarm its bearings: a grid at z = 0, and the axes, which cross at the origin.

import { INK, line } from "./paint.js";

/** The grid's lines on each side of the middle: enough for the finest step. */
const GRID_LINES = 12;

/**
 * Draws what lies in a ball around the middle of the view. Returns the grid's step, if it shows.
 * @type {(sheet: SwarmSheet, orbit: import("./orbit.js").Orbit) => number | undefined}
 */
export function drawFloor({ pen, labels, project }, { middle, radius }) {
  const [x, y, z] = middle;
  const reach = radius * 1.1;
  /** Half the ball's chord at these offsets from its middle, or NaN. @param {number[]} offsets */
  const chord = (...offsets) => Math.sqrt(reach ** 2 - Math.hypot(...offsets) ** 2);

  const power = 10 ** Math.floor(Math.log10(Math.max(1, radius / 4)));
  const step = power * ([5, 2].find((times) => times * power <= radius / 4) ?? 1);
  for (let index = -GRID_LINES; index <= GRID_LINES; index++) {
    const [dx, dy] = [index * step - (x % step), index * step - (y % step)];
    const [alongY, alongX] = [chord(dx, z), chord(dy, z)];
    if (alongY) line(pen, project(x + dx, y - alongY, 0), project(x + dx, y + alongY, 0), INK.grid);
    if (alongX) line(pen, project(x - alongX, y + dy, 0), project(x + alongX, y + dy, 0), INK.grid);
  }

  ["x", "y", "z"].forEach((name, axis) => {
    const half = chord(...middle.filter((_, other) => other !== axis)) * 0.85;
    if (!half) return;
    /** @param {number} at */
    const onAxis = (at) => project(axis === 0 ? at : 0, axis === 1 ? at : 0, axis === 2 ? at : 0);
    const tip = onAxis(middle[axis] + half);
    line(pen, onAxis(middle[axis] - half), tip, `${INK.track}b0`);
    labels.add(...tip, 2, name, INK.quiet);
  });
  labels.add(...project(0, 0, 0), 3, "origin", INK.quiet);
  return chord(z) ? step : undefined;
}
