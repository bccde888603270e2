// The ways in: typing, pasting, dropping, opening a file, and the samples.

import { element, embedded } from "./dom.js";

/** Longer text is solved without going into the box, whose layout would freeze the page. */
const MAX_EDITABLE = 100_000;

/** Milliseconds without a key before typed text is solved. */
const TYPING_PAUSE = 250;

/** Starts with a sample. @param {(name: string, input: Blob) => void} load */
export function listenToInput(load) {
  const box = element("text", HTMLTextAreaElement);
  const picker = element("file", HTMLInputElement);
  let typing = 0;

  /** @type {(name: string, input: Blob, shown?: string) => void} */
  const replace = (name, input, shown = "") => {
    clearTimeout(typing);
    box.value = shown;
    box.scrollTo(0, 0);
    // The keys then work at once, and the next paste replaces this input.
    box.blur();
    load(name, input);
  };
  /** @param {DataTransfer | null} transfer */
  const receive = (transfer) => {
    const [file, text] = [transfer?.files[0], transfer?.getData("text/plain")];
    if (file) replace(file.name, file);
    else if (text) replace("Your input", new Blob([text]), text.length > MAX_EDITABLE ? "" : text);
  };

  box.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(() => load("Your input", new Blob([box.value])), TYPING_PAUSE);
  };
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isKept = box.selectionEnd - box.selectionStart < box.value.length;
    const isEdit = event.target === box && isKept && text.length <= MAX_EDITABLE;
    if (isEdit || event.target === element("target")) return;
    event.preventDefault();
    receive(event.clipboardData);
  });

  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") receive(event.dataTransfer);
    });
  }

  element("open").onclick = () => picker.click();
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) replace(file.name, file);
    // Choosing the same file again should read it again.
    picker.value = "";
  };

  /** @param {string} puzzle */
  const sample = (puzzle) => replace("Sample", new Blob([embedded(`${puzzle}-text`)]));
  element("carts-sample").onclick = () => sample("carts");
  element("particles-sample").onclick = () => sample("particles");
  sample("carts");
}
