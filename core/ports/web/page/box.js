// The text box. What is typed there is never lost: it outlasts a reload, and other input puts it
// on a shelf, from which a button brings it back.

import { element } from "./dom.js";

/** Longer text is solved without going into the box, whose layout would freeze the page. */
export const MAX_EDITABLE = 100_000;

const STORAGE_KEY = "headon";

/**
 * @typedef {object} Content
 * @property {string} name
 * @property {string} text
 * @property {"sample" | "given" | "typed"} origin A sample or a given text has a copy elsewhere.
 * @property {boolean} [verbatim] Whether the user has said to read it as it stands.
 */

export class Box {
  area = element("text", HTMLTextAreaElement);
  /** @type {Content} */
  content = { name: "", text: "", origin: "given" };
  /** Typed texts, the latest last. @type {Content[]} */
  #shelf = [];

  constructor() {
    try {
      const kept = sessionStorage.getItem(STORAGE_KEY);
      if (kept) [this.content, this.#shelf] = JSON.parse(kept);
    } catch {
      // The browser's settings forbid storage.
    }
    this.#show();
  }

  /** @param {Content} content */
  replace(content) {
    if (this.#isTyped()) this.#shelf.push(this.content);
    this.content = content;
    this.#show();
  }

  /** Brings back the latest typed text. Each further call brings the one before it. */
  restore() {
    if (this.#isTyped()) this.#shelf.unshift(this.content);
    this.content = this.#shelf.pop() ?? this.content;
    this.#show();
  }

  /** @param {Partial<Content>} change */
  amend(change) {
    this.content = { ...this.content, ...change };
    this.#keep();
  }

  /** Selects a character, and scrolls to it. @type {(line: number, column: number) => void} */
  select(line, column) {
    const { area } = this;
    const lines = area.value.split("\n");
    // Columns count characters, and the box counts UTF-16 units.
    const characters = [...(lines[line - 1] ?? "")];
    const before = [...lines.slice(0, line - 1), characters.slice(0, column - 1).join("")];
    const start = before.join("\n").length;
    area.focus();
    area.setSelectionRange(start, start + (characters[column - 1]?.length ?? 0));
    const longest = lines.reduce((most, { length }) => Math.max(most, length), 1);
    area.scrollTo(
      (area.scrollWidth * column) / longest - area.clientWidth / 2,
      (area.scrollHeight * (line - 0.5)) / lines.length - area.clientHeight / 2,
    );
  }

  #isTyped() {
    return this.content.origin === "typed" && this.content.text.trim() !== "";
  }

  #show() {
    this.area.value = this.content.text;
    this.area.scrollTo(0, 0);
    element("restore").hidden = this.#shelf.length === 0;
    this.#keep();
  }

  /** The storage is the tab's own, so two tabs do not overwrite each other's text. */
  #keep() {
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify([this.content, this.#shelf]));
      onbeforeunload = null;
    } catch {
      // Storage is forbidden or full, so the browser is to ask before it drops typed text.
      const isPrecious = this.#isTyped() || this.#shelf.length > 0;
      onbeforeunload = isPrecious ? (event) => event.preventDefault() : null;
    }
  }
}
