// Keys, and the buttons that stand for them.

import { element } from "./dom.js";

/** @typedef {import("./simulator.js").Simulator} Simulator */

/** What one press does: pixels of dragging, and a factor of zoom. */
const NUDGE = 40;
const ZOOM_STEP = 1.5;

/** @type {Record<string, ((simulator: Simulator) => void) | undefined>} */
const KEYS = {
  " ": ({ player }) => player.toggle(),
  "+": ({ player }) => player.shift(1),
  "=": ({ player }) => player.shift(1),
  "-": ({ player }) => player.shift(-1),
  ".": ({ player }) => player.seek(player.tick + 1n),
  ",": ({ player }) => player.seek(player.tick - (player.moved > 0 ? 0n : 1n)),
  Home: ({ player }) => player.seek(0n),
  0: ({ player }) => player.seek(0n),
  End: ({ player }) => player.seek(player.end),
  n: (simulator) => simulator.jump(1),
  p: (simulator) => simulator.jump(-1),
  g: () => element("target").focus(),
  m: ({ player }) => element("move").hidden || player.stepMove(),
  f: ({ view, frame }) => frame && view.focus(frame),
  z: ({ view }) => view.zoom(ZOOM_STEP, 0, 0),
  x: ({ view }) => view.zoom(1 / ZOOM_STEP, 0, 0),
  r: ({ view }) => view.reset(),
  ArrowLeft: ({ view }) => view.drag(NUDGE, 0),
  ArrowRight: ({ view }) => view.drag(-NUDGE, 0),
  ArrowUp: ({ view }) => view.drag(0, NUDGE),
  ArrowDown: ({ view }) => view.drag(0, -NUDGE),
};

/** Whether the focused element has its own use for a key. @param {KeyboardEvent} event */
function isTaken({ target, key, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return true;
  if (target === element("text") || target === element("target")) return true;
  if (target === element("scrubber")) return key.startsWith("Arrow");
  return target instanceof HTMLButtonElement && key === " ";
}

function focusStage() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  element("stage").focus({ preventScroll: true });
}

/** @param {() => Simulator | undefined} current */
export function listenToControls(current) {
  /** @param {string} key */
  const press = (key) => {
    const [simulator, action] = [current(), KEYS[key]];
    if (!simulator || !action) return false;
    action(simulator);
    simulator.update();
    return true;
  };
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") focusStage();
    else if (!isTaken(event) && press(event.key)) event.preventDefault();
  });
  addEventListener("click", ({ target, detail }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button?.dataset.key) press(button.dataset.key);
    // After a click, as against a key, the space bar should play and not click again.
    if (detail > 0) button?.blur();
  });

  const field = element("target", HTMLInputElement);
  field.oninput = () => field.setCustomValidity("");
  element("go").onsubmit = (event) => {
    event.preventDefault();
    const simulator = current();
    if (!simulator) return;
    const digits = field.value.replaceAll(/[\s,_]/g, "");
    const { limit } = simulator.player;
    if (/^\d+$/.test(digits) && BigInt(digits) <= limit) {
      simulator.seek(BigInt(digits));
      field.value = "";
      focusStage();
    } else {
      field.setCustomValidity(`Give a whole number from 0 to ${limit}.`);
      field.reportValidity();
    }
  };
}
