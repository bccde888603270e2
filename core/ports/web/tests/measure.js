// Measures the built page on the files given, or else on generated inputs. Prints a Markdown table.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { goTo, launch, open, settled } from "./browser.js";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
const FOLDER = fileURLToPath(new URL("../target/inputs", import.meta.url));

/** Arguments of `headon generate`. */
const GENERATED = [
  "particles --count 1000",
  "particles --count 100000",
  "particles --count 1000000",
  "carts --size 150 --count 17",
  "carts --size 2000 --count 1001",
];

const PLAY_SECONDS = 1;

function generate(recipe) {
  const command = ["run", "-q", "--release", "-p", "headon", "--", "generate"];
  const options = { cwd: ROOT, maxBuffer: Infinity };
  const path = join(FOLDER, recipe.replaceAll(/\W+/g, "-"));
  writeFileSync(path, execFileSync("cargo", [...command, ...recipe.split(" ")], options));
  return path;
}

/** In the page: `changed(id)` resolves once that element has changed and the frame is painted. */
function instrument() {
  window.changed = (id) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.getElementById(id).textContent) return;
        observer.disconnect();
        setTimeout(() => resolve(performance.now()));
      });
      observer.observe(document.getElementById(id), { childList: true });
    });
  const start = () => {
    const began = performance.now();
    window.solving = window.changed("answer2").then((ended) => ended - began);
  };
  addEventListener("change", start, { capture: true });
}

/** In the page: the milliseconds that each of a mix of jumps takes. */
async function jumps() {
  const byId = (id) => document.getElementById(id);
  const press = (key) => () => dispatchEvent(new KeyboardEvent("keydown", { key }));
  const go = (tick) => () => {
    byId("target").value = tick;
    byId("go").requestSubmit();
  };
  const end = BigInt(byId("end").textContent);
  const actions = [
    ...[9n, 1n, 7n, 3n, 8n, 5n].map((tenths) => go((end * tenths) / 10n)),
    go(10n ** 14n),
    ...(byId("list").children.length > 0 ? [",", "End", "Home", "n", "End"] : [","]).map(press),
  ];
  const times = [];
  for (const action of actions) {
    const [began, ended] = [performance.now(), window.changed("tick")];
    action();
    const stuck = new Promise((_, reject) => {
      setTimeout(reject, 60_000, new Error("a jump went nowhere: the run is too short to measure"));
    });
    times.push((await Promise.race([ended, stuck])) - began);
  }
  return times;
}

/** In the page: plays, and counts pictures and different ticks, each a second. */
async function play(seconds) {
  const pen = document.getElementById("scene").getContext("2d");
  const [pictures, ticks] = [[], new Set()];
  pen.clearRect = (...box) => {
    pictures.push(performance.now());
    ticks.add(document.getElementById("tick").textContent);
    CanvasRenderingContext2D.prototype.clearRect.apply(pen, box);
  };
  dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
  await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  dispatchEvent(new KeyboardEvent("keydown", { key: "Home" }));
  delete pen.clearRect;
  const span = (pictures.at(-1) - pictures[0]) / 1000;
  return { pictures: (pictures.length - 1) / span, ticks: (ticks.size - 1) / span };
}

async function measure(page, path) {
  await page.setInputFiles("#file", path);
  await settled(page);
  if (await page.isVisible("#error")) throw new Error(`${path}: ${await page.innerText("#cause")}`);
  const solve = await page.evaluate(() => window.solving);
  const times = await page.evaluate(jumps);
  await goTo(page, 0);
  const { pictures } = await page.evaluate(play, PLAY_SECONDS);
  // At this speed every picture needs a new frame from the core.
  while ((await page.textContent("#speed")) !== "200") {
    await page.keyboard.press("+");
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await goTo(page, 1000);
  const { ticks } = await page.evaluate(play, PLAY_SECONDS);
  return { title: await page.textContent("#title"), solve, times, pictures, ticks };
}

/** The median, and in brackets the worst. */
function summary(values, worst) {
  const median = values.toSorted((a, b) => a - b)[values.length >> 1].toFixed(0);
  return values.length > 1 ? `${median} (${worst(...values).toFixed(0)})` : median;
}

function print(name, results) {
  const column = (key, worst) =>
    summary(
      results.flatMap((result) => result[key]),
      worst,
    );
  const times = ["solve", "times"].map((key) => column(key, Math.max));
  const rates = ["pictures", "ticks"].map((key) => column(key, Math.min));
  console.log(`| ${[name, ...times, ...rates].join(" | ")} |`);
}

mkdirSync(FOLDER, { recursive: true });
const paths = process.argv.slice(2);
const generated = paths.length > 0 ? [] : GENERATED.map(generate);
const browser = await launch();
const page = await open(browser);
page.setDefaultTimeout(0);
await page.evaluate(instrument);

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log("| Input | Answers, ms | Jump, ms | Frames/s | New ticks/s |\n|---|---|---|---|---|");
const given = [];
for (const path of paths) given.push({ path, ...(await measure(page, path)) });
for (const title of new Set(given.map((result) => result.title))) {
  const results = given.filter((result) => result.title === title);
  print(
    results.length > 1 ? `${title}, ${results.length} files` : basename(results[0].path),
    results,
  );
}
for (const [index, path] of generated.entries()) {
  print(`\`generate ${GENERATED[index]}\``, [await measure(page, path)]);
}
await browser.close();
