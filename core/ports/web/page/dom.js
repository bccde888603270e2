// The page's elements. Text goes into them through `textContent` alone, so it stays text.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {T} */ (found);
}

/** @type {(id: string, text?: string) => void} */
export const write = (id, text = "") => {
  const target = element(id);
  // A screen reader would repeat a live region, even if nothing in it is new.
  if (target.textContent !== text) target.textContent = text;
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(string | Node)[]} children
 */
export function create(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** The text that the build put into a script element. @param {string} id */
export const embedded = (id) => element(id).textContent ?? "";
