// The mouse and fingers on the stage: drag, wheel, pinch and click.

import { element } from "./dom.js";

/** A pointer that travels fewer pixels than this has clicked. */
const CLICK_SLACK = 5;

/** The wheel's pixels in one line of scrolling, and those that zoom by a factor of e. */
const WHEEL_LINE = 30;
const WHEEL_ZOOM = 400;

/** @param {() => import("./simulator.js").Simulator | undefined} current */
export function listenToGestures(current) {
  const stage = element("stage");
  /** Where each pointer that is down was last. @type {Map<number, [number, number]>} */
  const pointers = new Map();
  let travelled = 0;

  /** @type {(event: MouseEvent) => [number, number]} */
  const fromMiddle = ({ clientX, clientY }) => {
    const { x, y, width, height } = stage.getBoundingClientRect();
    return [clientX - x - width / 2, clientY - y - height / 2];
  };
  /** @param {(view: View, frame: Frame) => void} change */
  const steer = (change) => {
    const simulator = current();
    if (!simulator?.frame) return;
    change(simulator.view, simulator.frame);
    simulator.redraw();
  };

  stage.onpointerdown = (event) => {
    stage.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, fromMiddle(event));
    travelled = pointers.size > 1 ? Infinity : 0;
  };
  stage.onpointermove = (event) => {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const [x, y] = fromMiddle(event);
    const other = [...pointers.values()].find((point) => point !== from);
    pointers.set(event.pointerId, [x, y]);
    const [dx, dy] = [x - from[0], y - from[1]];
    travelled += Math.hypot(dx, dy);
    if (other) {
      const before = Math.hypot(from[0] - other[0], from[1] - other[1]);
      const after = Math.hypot(x - other[0], y - other[1]);
      steer((view) => {
        // What lies between the two fingers stays between them.
        view.pan(dx / 2, dy / 2);
        if (before && after) view.zoom(after / before, (x + other[0]) / 2, (y + other[1]) / 2);
      });
    } else if (travelled >= CLICK_SLACK) {
      const isPlain = event.buttons === 1 && !event.shiftKey;
      steer((view) => (view.turn && isPlain ? view.turn(dx, dy) : view.pan(dx, dy)));
    }
  };
  stage.onpointerup = (event) => {
    if (pointers.delete(event.pointerId) && travelled < CLICK_SLACK) {
      steer((view, frame) => view.pick?.(frame, ...fromMiddle(event)));
    }
  };
  stage.onpointercancel = (event) => pointers.delete(event.pointerId);
  // The right button pans.
  stage.oncontextmenu = (event) => event.preventDefault();
  stage.onwheel = (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE);
    steer((view) => view.zoom(Math.exp(-pixels / WHEEL_ZOOM), ...fromMiddle(event)));
  };
}
