// The ways in: typing, pasting, dropping, opening a file, and the samples.

import { Box, MAX_EDITABLE } from "./box.js";
import { element, embedded } from "./dom.js";

/** Milliseconds without a key before typed text is solved. */
const TYPING_PAUSE = 250;

const OWN_NAME = "Your input";

/**
 * Starts with what the box held before a reload, or else with a sample.
 * @param {(input: import("./solver.js").Input) => Promise<Solution | undefined>} load
 */
export function listenToInput(load) {
  const box = new Box();
  let typing = 0;
  /** The input, if the box does not have its text. @type {Blob | undefined} */
  let unseen;

  const solve = async () => {
    clearTimeout(typing);
    const { content } = box;
    const { name, text, verbatim = false } = content;
    // A character of UTF-16 takes two bytes.
    const echo = unseen instanceof File && unseen.size <= 2 * MAX_EDITABLE;
    const solution = await load({ name, blob: unseen ?? new Blob([text]), verbatim, echo });
    // The core decodes a file, so the box shows just what was solved.
    if (solution?.text && solution.text.length <= MAX_EDITABLE && box.content === content) {
      box.replace({ ...content, text: solution.text });
      unseen = undefined;
    }
    const at = solution?.fault?.at;
    const place = element("place", HTMLButtonElement);
    place.disabled = unseen !== undefined;
    place.onclick = () => at && box.select(...at);
  };
  /** @type {(name: string, input: string | Blob, origin?: "sample" | "given") => void} */
  const replace = (name, input, origin = "given") => {
    const isShown = typeof input === "string" && input.length <= MAX_EDITABLE;
    unseen = isShown ? undefined : input instanceof Blob ? input : new Blob([input]);
    box.replace({ name, text: isShown ? input : "", origin });
    // The keys then work at once, and the next paste replaces this input.
    box.area.blur();
    solve();
  };
  /** @param {DataTransfer | null} transfer */
  const receive = (transfer) => {
    const [file, text] = [transfer?.files[0], transfer?.getData("text/plain")];
    // A copied file comes with its name as text, and copied text may come with a picture of it.
    if (file && !(text && file.type.startsWith("image/"))) replace(file.name, file);
    else if (text) replace(OWN_NAME, text);
  };

  box.area.oninput = () => {
    unseen = undefined;
    box.amend({ name: OWN_NAME, text: box.area.value, origin: "typed" });
    clearTimeout(typing);
    typing = setTimeout(solve, TYPING_PAUSE);
  };
  addEventListener("paste", (event) => {
    if (event.target instanceof HTMLInputElement && event.target.type === "text") return;
    if (event.target === box.area && isEdit(box, event.clipboardData)) return;
    event.preventDefault();
    receive(event.clipboardData);
  });
  listenToDrops(box.area, receive);

  const picker = element("file", HTMLInputElement);
  element("open").onclick = () => picker.click();
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) replace(file.name, file);
    // Choosing the same file again should read it again.
    picker.value = "";
  };
  for (const puzzle of ["carts", "particles"]) {
    const text = embedded(`${puzzle}-text`);
    element(`${puzzle}-sample`).onclick = () => replace("Sample", text, "sample");
  }
  element("restore").onclick = () => {
    unseen = undefined;
    box.restore();
    solve();
  };
  element("verbatim").onclick = () => {
    box.amend({ verbatim: true });
    solve();
  };

  // At first the box stays empty, to ask for the user's own input.
  if (box.content.text) solve();
  else replace("Sample", new Blob([embedded("carts-text")]), "sample");
}

/**
 * Whether a paste into the box changes its text, as against taking its place.
 * @type {(box: Box, clipboard: DataTransfer | null) => boolean}
 */
const isEdit = ({ area, content }, clipboard) => {
  const text = clipboard?.getData("text/plain") ?? "";
  const isAllSelected = area.selectionEnd - area.selectionStart === area.value.length;
  // Whoever clicks on a sample and pastes their input does not want it inside the sample.
  const oustsSample = content.origin === "sample" && text.includes("\n");
  return !isAllSelected && !oustsSample && text.length <= MAX_EDITABLE;
};

/** @type {(area: HTMLElement, receive: (transfer: DataTransfer | null) => void) => void} */
const listenToDrops = (area, receive) => {
  // What is dragged from the page itself is no new input: within the box, it is an edit.
  let isOwn = false;
  addEventListener("dragstart", () => (isOwn = true));
  addEventListener("dragend", () => (isOwn = false));
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (isOwn && event.target === area) return;
      event.preventDefault();
      if (isOwn) {
        // Any other effect would cut the text from the box.
        if (event.dataTransfer) event.dataTransfer.dropEffect = "none";
        return;
      }
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") receive(event.dataTransfer);
    });
  }
};
