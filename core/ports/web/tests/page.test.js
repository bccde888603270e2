// Drives the built page as a user would. Nothing here depends on how fast it is.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { PHONE, choose, goTo, launch, open, paste, settled, shows } from "./browser.js";

const TESTS = fileURLToPath(new URL("../../../../tests", import.meta.url));
const rule = (name) => readFileSync(join(TESTS, "cases/rules", `${name}.txt`), "utf8");
const sample = (name) => readFileSync(join(TESTS, "samples", `${name}.txt`), "utf8");
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

const browser = await launch();
after(() => browser.close());

/** A test on a new page, which must have no error and make no request. */
function onPage(name, body, device) {
  test(name, async () => {
    const page = await open(browser, device);
    await body(page);
    assert.deepEqual(page.mishaps, []);
    await page.close();
  });
}

const answers = (page) => page.locator(".answer").allTextContents();

/** The stage's pixels, once what was asked for is drawn. */
function picture(page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll("#stage canvas")].map((it) => it.toDataURL()).join();
  });
}

/** Runs `action`, which must change the picture. */
async function redraws(page, what, action) {
  const before = await picture(page);
  await action();
  assert.ok((await picture(page)) !== before, `${what} changes the picture`);
}

onPage("pasting gives both answers, in the box or anywhere else", async (page) => {
  await page.click("#text");
  await paste(page, sample("particles"));
  assert.deepEqual(await answers(page), ["737", "490"]);
  await shows(page, "count", "87 collisions");
  await paste(page, rule("carts-loops-touch"));
  assert.deepEqual(await answers(page), ["6,5", "13,3"]);
});

onPage("typing solves, and its keys do not reach the simulator", async (page) => {
  await page.click("#text");
  await page.keyboard.type("->--<-");
  await shows(page, "answer1", "3,0");
  await shows(page, "meaning2", "2 carts, an even number, never leave one");
  await shows(page, "speed", "20");
});

onPage("every case gets the command line's answers, and JSON is refused", async (page) => {
  const rows = readFileSync(join(TESTS, "cases/expected.tsv"), "utf8").trim().split("\n").slice(1);
  assert.ok(rows.length > 0);
  for (const [name, part1, part2, message] of rows.map((row) => row.split("\t"))) {
    await choose(page, join(TESTS, "cases", name));
    const refused = await page.isHidden("#answers");
    const error = await page.textContent("#error");
    if (name.endsWith(".json")) {
      assert.ok(refused && error.includes("does not read JSON"), name);
      continue;
    }
    const expected = [part1, part2].map((part) => (part === "none" ? "no answer" : part));
    assert.deepEqual(refused ? ["error", "error"] : await answers(page), expected, name);
    assert.equal(await page.isVisible("#error"), expected.includes("error"), name);
    assert.ok(error.includes(message.replace(/^:(\d+):$/, "line $1,")), `${name}: ${error}`);
  }
});

onPage("a dropped file is read as bytes, and the core's notes are shown", async (page) => {
  const bytes = [...Buffer.from(`\ufeffMy input\n${rule("particles-twins")}`, "utf16le").swap16()];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(content)], "day20.txt"));
    return transfer;
  }, bytes);
  await page.dispatchEvent("#stage", "drop", { dataTransfer });
  await shows(page, "about", "day20.txt: 3 particles");
  assert.deepEqual(await answers(page), ["0", "1"]);
  assert.match(await page.innerText("#meaning1"), /tied with 1/);
  assert.match(await page.innerText("#notes"), /passed over the text above the first particle/);
});

onPage("bad input shows the error at its line, with help", async (page) => {
  await paste(page, "p=<1,2,3>, v=<4,5,6>, a=<7,8,9>\np=<1,2,3>, v=<4,?,6>, a=<7,8,9>\n");
  await shows(page, "cause", "`?` is not part of a particle");
  await shows(page, "place", "line 2, column 17");
  await shows(page, "before", "p=<1,2,3>, v=<4,");
  await shows(page, "culprit", "?");
  assert.match(await page.innerText("#help"), /write a particle as/);
  assert.ok((await page.isHidden("#answers")) && (await page.isHidden("#scene")));
});

onPage("HTML in the input, and in its name, stays text", async (page) => {
  const html = "<img src=x onerror=document.title=1>";
  await choose(page, file("<b>name", `/>\\\n${html}\n`));
  await shows(page, "about", "<b>name");
  await shows(page, "excerpt", html);
  await paste(page, `/>\\\n${html}\n`);
  await shows(page, "excerpt", html);
  assert.equal(await page.locator("img, b").count(), 0);
  assert.equal(await page.title(), "headon");
});

onPage("keys jump between crashes, and step by ticks", async (page) => {
  const steps = [
    ["n", "171", "15 carts left"],
    [",", "170", "17 carts left"],
    [".", "171", "15 carts left"],
    ["n", "277", "13 carts left"],
    ["p", "171", "15 carts left"],
    ["End", "3434", "1 cart left"],
    ["p", "3266", "1 cart left"],
    ["Home", "0", "17 carts left"],
  ];
  for (const [key, tick, status] of steps) {
    await redraws(page, key, async () => {
      await page.keyboard.press(key);
      await shows(page, "tick", tick);
    });
    await shows(page, "status", status);
  }
});

onPage("the collisions of one tick are visited in turn", async (page) => {
  await page.click("#particles-sample");
  await settled(page);
  for (const [keys, place] of [
    ["nn", "12,42,-38"],
    ["nnn", "-28,-28,42"],
    ["p", "-47,32,-1"],
  ]) {
    await page.keyboard.type(keys);
    await page.locator("#list [aria-current=true]", { hasText: place }).waitFor();
  }
});

onPage("a tick looks the same by every route", async (page) => {
  await goTo(page, 1000);
  const direct = await picture(page);
  for (const route of [[3000], [0, 171, 500, 999]]) {
    for (const tick of [...route, 1000]) await goTo(page, tick);
    assert.ok((await picture(page)) === direct, `by way of ${route}`);
  }
});

onPage("carts move one at a time, and on into the next tick", async (page) => {
  await paste(page, rule("carts-three-at-a-crossing"));
  for (const status of [
    "move 1 of 3 in tick 1: cart 0 goes to 1,1, facing right",
    "move 2 of 3 in tick 1: cart 1 hits cart 0 at 1,1",
    "move 3 of 3 in tick 1: cart 2 goes to 1,1, facing down",
  ]) {
    await page.keyboard.press("m");
    await shows(page, "status", status);
  }
  await page.click("#carts-sample");
  await settled(page);
  await goTo(page, 3266);
  await page.keyboard.type("mm");
  await shows(page, "tick", "3267");
  assert.match(await page.innerText("#status"), /^move 1 of 1 in tick 3268: cart 15 /);
});

onPage("play runs to the end of the timeline, and space pauses it", async (page) => {
  await page.click("#particles-sample");
  await settled(page);
  await page.keyboard.type("++++- ");
  await shows(page, "speed", "50");
  await shows(page, "tick", "45");
  await shows(page, "verb", "Play");
  await shows(page, "status", "490 particles left");
  for (const verb of ["Pause", "Play"]) {
    await page.keyboard.press("Space");
    await shows(page, "verb", verb);
  }
});

onPage("both views answer keys, dragging and the wheel", async (page) => {
  for (const puzzle of ["carts", "particles"]) {
    await page.click(`#${puzzle}-sample`);
    await settled(page);
    const first = await picture(page);
    for (const key of ["z", "z", "x", "ArrowLeft", "ArrowUp", "f"]) {
      await redraws(page, `${key} on ${puzzle}`, () => page.keyboard.press(key));
    }
    await page.hover("#stage");
    await redraws(page, "dragging", async () => {
      await page.mouse.down();
      await page.mouse.move(700, 300);
      await page.mouse.up();
    });
    await redraws(page, "the wheel", () => page.dispatchEvent("#stage", "wheel", { deltaY: 200 }));
    await page.keyboard.press("r");
    assert.ok((await picture(page)) === first, `r resets the view of ${puzzle}`);
  }
});

onPage("the timeline and the list are reached and worked by keyboard", async (page) => {
  const tabTo = async (selector) => {
    for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
      assert.ok(presses < 40, `Tab reaches ${selector}`);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("#scrubber");
  await page.keyboard.press("ArrowRight");
  await shows(page, "tick", "1");
  await tabTo("#list li:nth-child(3) button");
  await page.keyboard.press("Space");
  await shows(page, "tick", "315");
  const current = page.locator("#list [aria-current=true] span");
  assert.deepEqual(await current.allTextContents(), ["315", "37,17", "11 hits 6"]);
});

onPage("ticks past 2^53 and places past 2^64 are exact", async (page) => {
  await paste(page, "/>\\\n\\-/");
  // The lap has six ticks, and this is 3 more than a multiple of six.
  await goTo(page, 2n ** 53n + 1n);
  await page.keyboard.press("m");
  const status = "move 1 of 1 in tick 9007199254740994: cart 0 goes to 0,1, facing up";
  await shows(page, "status", status);

  const text = rule("particles-huge-places");
  await paste(page, text);
  await page.keyboard.press("n");
  await shows(page, "tick", "1000000007");
  const [t, numbers] = [1000000007n, text.match(/-?\d+/g).map(BigInt)];
  const place = [0, 1, 2].map((axis) => {
    const [p, v, a] = [0, 3, 6].map((offset) => numbers[axis + offset]);
    return p + v * t + (a * t * (t + 1n)) / 2n;
  });
  assert.equal(await page.textContent("#list span:nth-child(2)"), place.join());
});

onPage("a run stops before a derailment", async (page) => {
  await paste(page, ">--");
  assert.match(await page.innerText("#notes"), /cart 0 derails in tick 3/);
  await page.keyboard.type("....mm");
  await shows(page, "tick", "2");
  await page.keyboard.type("g3\n");
  const complaint = await page.$eval("#target", (field) => field.validationMessage);
  assert.equal(complaint, "Give a whole number from 0 to 2.");

  await choose(page, file("crash", rule("carts-crash-then-runs-off")));
  await page.getByLabel("Next collision").click();
  await shows(page, "status", "move 1 of 1 in tick 1: cart 0 hits cart 1 at 1,0");
});

onPage("a long solve shows progress, and new input takes its place", async (page) => {
  // On one line the sieve has no grip, so this is far more work than the test waits for.
  const onLine = (i) => `p=<${i * 1000},0,0>, v=<${(i * 7919) % 100_003},0,0>, a=<${i % 997},0,0>`;
  const text = Array.from({ length: 200_000 }, (_, i) => onLine(i)).join("\n");
  await page.setInputFiles("#file", file("long", text));
  await page.waitForSelector("#progress[value]");
  const worker = page.workers().at(-1);
  const closed = new Promise((resolve) => worker.once("close", resolve));
  await paste(page, "->--<-");
  assert.deepEqual(await answers(page), ["3,0", "no answer"]);
  await closed;
});

onPage("a long list turns its pages, and follows the playhead", async (page) => {
  // Pair i has its own x and y for ever, and meets at tick i + 1.
  const pair = (i) => {
    const [x, y, z] = [i % 250, Math.floor(i / 250), (i * 7919) % 100_003];
    return `${x} ${y} ${z} 0 0 ${i} 0 0 0\n${x} ${y} ${z + i + 1} 0 0 ${i - 1} 0 0 0\n`;
  };
  await choose(page, file("pairs", Array.from({ length: 60_000 }, (_, i) => pair(i)).join("")));
  await shows(page, "count", "60000 collisions");
  assert.match(await page.innerText("#notes"), /1 particle in 2 is drawn/);
  await page.click("#later");
  await shows(page, "range", "101–200");
  await goTo(page, 59_950);
  await shows(page, "range", "59901–60000");
  await shows(page, "status", "100 particles left");
});

onPage("input over the limits is refused", async (page) => {
  await paste(page, `>${"-".repeat(5000)}`);
  await shows(page, "cause", "the map is over the limit of 4096 by 4096");
  const folder = mkdtempSync(join(tmpdir(), "headon-"));
  after(() => rmSync(folder, { recursive: true }));
  const huge = join(folder, "huge.txt");
  writeFileSync(huge, "");
  truncateSync(huge, 2 ** 29 + 1);
  await choose(page, huge);
  await shows(page, "cause", "over the limit of 512 MiB of input");
});

onPage(
  "on a phone, nothing is too wide and the buttons work",
  async (page) => {
    for (const [name, tick] of [
      ["carts-loops-touch", "387"],
      ["particles-huge-places", "1000000007"],
    ]) {
      await choose(page, file(name, rule(name)));
      await page.getByLabel("Next collision").tap();
      await shows(page, "tick", tick);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, PHONE.viewport.width);
    }
  },
  PHONE,
);
