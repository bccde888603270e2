// What the Chromium tests share: their inputs, a fresh page each, and ways to look at the picture.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { launch, open, settled, shows } from "./browser.js";

export const TESTS = fileURLToPath(new URL("../../../../tests", import.meta.url));
export const rule = (name) => readFileSync(join(TESTS, "cases/rules", `${name}.txt`), "utf8");
export const sample = (name) => readFileSync(join(TESTS, "samples", `${name}.txt`), "utf8");
export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

const browser = await launch();
after(() => browser.close());

/** A test on a new page, which must have no error and make no request. */
export function onPage(name, body, device) {
  test(name, async () => {
    const page = await open(browser, device);
    await body(page);
    assert.deepEqual(page.mishaps, []);
    await page.close();
  });
}

export const answers = (page) => page.locator(".answer").allTextContents();

/** The stage's pixels, once what was asked for is drawn. */
export function picture(page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll("#stage canvas")].map((it) => it.toDataURL()).join();
  });
}

/** Runs `action`, which must change the picture. */
export async function redraws(page, what, action) {
  const before = await picture(page);
  await action();
  assert.ok((await picture(page)) !== before, `${what} changes the picture`);
}

/** The words on a canvas, each with its box, once what was asked for is drawn. */
export function words(page, id = "scene") {
  return page.evaluate(async (name) => {
    await new Promise(requestAnimationFrame);
    return document.getElementById(name).words;
  }, id);
}

/** The box of this text in the picture, which must come to have it. */
export async function word(page, text) {
  const has = (wanted) => document.getElementById("scene").words.some((it) => it.text === wanted);
  // If it never does, the assertion says more than the time-out.
  await page.waitForFunction(has, text).catch(() => {});
  const all = await words(page);
  const found = all.find((it) => it.text === text);
  assert.ok(found, `"${text}" is among ${all.map((it) => it.text).join(" | ")}`);
  return found;
}

/** No word of the picture covers another, or is cut by its edge. */
export async function assertLegible(page) {
  const [all, { width, height }] = [await words(page), await page.locator("#scene").boundingBox()];
  for (const [index, { text, left, right, top, bottom }] of all.entries()) {
    assert.ok(left >= 0 && top >= 0 && right <= width && bottom <= height, `"${text}" is whole`);
    const covers = (it) => it.left < right && it.right > left && it.top < bottom && it.bottom > top;
    assert.equal(all.slice(0, index).find(covers), undefined, `"${text}" stands free`);
  }
}

export async function pickSample(page, puzzle) {
  await page.click(`#${puzzle}-sample`);
  await settled(page);
}

/** Presses keys, and waits until the status is this. */
export async function tells(page, keys, status) {
  await page.keyboard.type(keys);
  await shows(page, "status", status);
}
