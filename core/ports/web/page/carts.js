// Draws carts: those on the track, one that derails, and those that have just crashed.

import { INK, TURN, disc, ring } from "./paint.js";

/** The numbers that a frame has for each cart: see `body` in `src/carts.rs`. */
const CART = 7;

/** In the order of `Role` in `src/carts.rs`. @type {import("./paint.js").Ink[]} */
const CART_INKS = ["gold", "blue", "red"];
const DERAILS = 2;

/** With more carts in sight than these, they lose their ids, and then their shapes. */
const MAX_LABELS = 60;
const MAX_ARROWS = 1500;

/**
 * Its place is that of its middle, in cells.
 * @typedef {{x: number, y: number, heading: number, id: number, role: number}} Cart
 */

/** @type {(bodies: Float64Array, phase: number) => Cart[]} */
export const cartsOf = (bodies, phase) => {
  /** @param {number} at */
  const middle = (at) => bodies[at] + (bodies[at + 2] - bodies[at]) * phase + 0.5;
  return Array.from({ length: bodies.length / CART }, (_, index) => {
    const at = index * CART;
    const [heading, id, role] = [bodies[at + 4], bodies[at + 5], bodies[at + 6]];
    return { x: middle(at), y: middle(at + 1), heading, id, role };
  });
};

/** A step the way a cart faces. @type {(heading: number, length: number) => number[]} */
const ahead = (heading, length) => [
  length * Math.sin((heading * TURN) / 4),
  -length * Math.cos((heading * TURN) / 4),
];

/** @type {(pen: Pen, x: number, y: number, heading: number, size: number) => void} */
const arrow = (pen, x, y, heading, size) => {
  const [dx, dy] = ahead(heading, size);
  pen.beginPath();
  pen.moveTo(x + dx, y + dy);
  pen.lineTo(x - 0.8 * (dx + dy), y - 0.8 * (dy - dx));
  pen.lineTo(x - 0.35 * dx, y - 0.35 * dy);
  pen.lineTo(x - 0.8 * (dx - dy), y - 0.8 * (dy + dx));
  pen.closePath();
};

/**
 * Returns how many are in sight.
 * @type {(sheet: MapSheet, carts: Cart[], followed: number) => number}
 */
export function drawCarts({ pen, labels, project, scale }, carts, followed) {
  const inSight = carts.filter(({ x, y }) => labels.isInSight(...project(x, y)));
  const few = inSight.length <= MAX_LABELS;
  const size = Math.max(few ? 6 : 3, scale * 0.4);
  for (const cart of inSight) {
    const { heading, id, role } = cart;
    const [x, y] = project(cart.x, cart.y);
    const colour = INK[CART_INKS[role]];
    if (few) disc(pen, x, y, Math.max(11, size * 1.25), `${colour}24`);
    if (id === followed) ring(pen, x, y, size + 8, INK.ink);
    if (role === DERAILS) {
      const side = Math.max(12, scale);
      const [dx, dy] = ahead(heading, side);
      drawGap(pen, x + dx, y + dy, side * 0.9);
      labels.add(x, y, size + 2, `cart ${id} derails`, colour);
      labels.add(x + dx, y + dy, side / 2, "no way on", colour);
    } else if (few) {
      labels.add(x, y, size, String(id), INK.ink);
    }
    pen.fillStyle = colour;
    if (inSight.length > MAX_ARROWS && role !== DERAILS) {
      pen.fillRect(x - 1, y - 1, 2, 2);
    } else {
      arrow(pen, x, y, heading, size);
      pen.fill();
    }
  }
  return inSight.length;
}

/** A cell that cannot be entered. @type {(pen: Pen, x: number, y: number, side: number) => void} */
const drawGap = (pen, x, y, side) => {
  [pen.strokeStyle, pen.lineWidth] = [INK.red, 1.5];
  pen.setLineDash([4, 3]);
  pen.strokeRect(x - side / 2, y - side / 2, side, side);
  pen.setLineDash([]);
};

/**
 * Outlines of the carts of a crash, where they stood before its tick.
 * @type {(sheet: MapSheet, carts: Cart[]) => void}
 */
export function drawArrivals({ pen, labels, project, scale }, carts) {
  const size = Math.max(6, scale * 0.4);
  for (const cart of carts) {
    const [x, y] = project(cart.x, cart.y);
    [pen.strokeStyle, pen.lineWidth, pen.lineJoin] = [INK.gold, 1.5, "round"];
    arrow(pen, x, y, cart.heading, size);
    pen.stroke();
    labels.add(x, y, Math.max(size, scale * 0.55), String(cart.id), INK.gold);
  }
}
