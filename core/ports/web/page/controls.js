// Keys, and the buttons that stand for them.

import { element } from "./dom.js";

/** @typedef {import("./simulator.js").Simulator} Simulator */
/** @typedef {(simulator: Simulator, isShifted: boolean) => void} Action */

/** What one press does: pixels of dragging, and a factor of zoom. */
const NUDGE = 40;
const ZOOM_STEP = 1.5;

/** @type {(step: Step) => Action} */
const stepping = (step) => (simulator) => simulator.go(step);

/** @type {(factor: number) => Action} */
const zooming =
  (factor) =>
  ({ view }) =>
    view.zoom(factor, ...(view.selection ?? [0, 0]));

/** @type {(dx: number, dy: number) => Action} */
const nudging =
  (dx, dy) =>
  ({ view }, isShifted) =>
    view.turn && !isShifted ? view.turn(dx, dy) : view.pan(dx, dy);

/** By the key's name in lower case. @type {Record<string, Action | undefined>} */
const KEYS = {
  " ": (simulator) => simulator.togglePlay(),
  "+": ({ player }) => player.shift(1),
  "=": ({ player }) => player.shift(1),
  "-": ({ player }) => player.shift(-1),
  ".": stepping({ Ticks: 1 }),
  ",": stepping({ Ticks: -1 }),
  home: (simulator) => simulator.seek(0n),
  0: (simulator) => simulator.seek(0n),
  end: stepping("End"),
  n: stepping("NextEvent"),
  p: stepping("PreviousEvent"),
  m: stepping("NextMove"),
  g: () => element("target").focus(),
  f: ({ view, frame }) => frame && view.focus(frame),
  z: zooming(ZOOM_STEP),
  x: zooming(1 / ZOOM_STEP),
  r: ({ view }) => view.reset(),
  arrowleft: nudging(NUDGE, 0),
  arrowright: nudging(-NUDGE, 0),
  arrowup: nudging(0, NUDGE),
  arrowdown: nudging(0, -NUDGE),
};

/** Whether the focused element has its own use for a key. @param {KeyboardEvent} event */
function isTaken({ target, key, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return true;
  if (target === element("scrubber")) return key.startsWith("Arrow");
  return target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement;
}

export function focusStage() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  element("stage").focus({ preventScroll: true });
}

/** @param {() => Simulator | undefined} current */
export function listenToControls(current) {
  /** Space presses a button that the focus has only just come to. After that, it plays. */
  let isJustFocused = false;
  /** @type {(key: string, isShifted?: boolean) => boolean} */
  const press = (key, isShifted = false) => {
    const [simulator, action] = [current(), KEYS[key.toLowerCase()]];
    if (!simulator || !action) return false;
    isJustFocused = false;
    action(simulator, isShifted);
    simulator.redraw();
    return true;
  };
  addEventListener(
    "focusin",
    ({ target }) => (isJustFocused = target instanceof HTMLButtonElement),
  );
  addEventListener("focusout", () => (isJustFocused = false));
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") focusStage();
    if (isTaken(event) || (event.key === " " && isJustFocused)) return;
    if (press(event.key, event.shiftKey)) event.preventDefault();
  });
  addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button?.dataset.key) press(button.dataset.key);
    isJustFocused = false;
  });

  const field = element("target", HTMLInputElement);
  field.onfocus = () => (field.value = "");
  element("go").onsubmit = (event) => {
    event.preventDefault();
    if (field.value.trim() === "") return field.focus();
    current()?.seek(field.value);
    field.value = "";
    return focusStage();
  };
}
