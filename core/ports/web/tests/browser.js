// Opens the built page from disk in headless Chromium, and works it as a user would.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const PAGE = new URL("../target/headon.html", import.meta.url).href;

export const DESKTOP = { viewport: { width: 1360, height: 850 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/** The program that an environment variable names, or else the first of `names` on the PATH. */
export function program(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`put ${names[0]} on the PATH, or name it in ${variable}`);
  return path;
}

export function launch() {
  const executablePath = program("CHROMIUM", "chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** In the page: each canvas keeps the words that it shows, and their boxes, in `words`. */
function recordWords() {
  const { prototype } = CanvasRenderingContext2D;
  const { clearRect, fillText } = prototype;
  prototype.clearRect = function (...box) {
    this.canvas.words = [];
    clearRect.apply(this, box);
  };
  prototype.fillText = function (text, x, y) {
    const { width } = this.measureText(text);
    this.canvas.words.push({ text, x, y, left: x, right: x + width, top: y - 6, bottom: y + 6 });
    fillText.call(this, text, x, y);
  };
}

/** A page that shows the first sample. `page.mishaps` collects its errors and outside requests. */
export async function open(browser, device = DESKTOP) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await browser.newPage({ ...device, permissions });
  page.setDefaultTimeout(15_000);
  page.mishaps = [];
  page.on("pageerror", (error) => page.mishaps.push(error.message));
  page.on("console", (message) => message.type() === "error" && page.mishaps.push(message.text()));
  page.on("request", (request) => {
    const url = request.url();
    if (url !== PAGE && !/^(blob|data):/.test(url)) page.mishaps.push(`requested ${url}`);
  });
  await page.addInitScript(recordWords);
  await page.goto(PAGE);
  await settled(page);
  return page;
}

/** Waits until the input is refused, or solved and drawn. */
export function settled(page) {
  return page.waitForFunction(() => {
    const [working, answers, simulator] = ["working", "answers", "simulator"].map((id) =>
      document.getElementById(id),
    );
    return working.hidden && (answers.hidden || !simulator.inert);
  });
}

export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
  await settled(page);
}

export async function choose(page, file) {
  await page.setInputFiles("#file", file);
  await settled(page);
}

/** Waits until an element has exactly this text. */
export async function shows(page, id, text) {
  const has = ([name, wanted]) => document.getElementById(name).textContent === wanted;
  await page.waitForFunction(has, [id, text]).catch(async () => {
    throw new Error(`#${id} shows "${await page.textContent(`#${id}`)}", not "${text}"`);
  });
}

export async function goTo(page, tick) {
  await page.keyboard.type(`g${tick}\n`);
  await shows(page, "tick", String(tick));
}
