// Going from one moment of a run to another.

import assert from "node:assert/strict";
import { choose, goTo, paste, shows } from "./browser.js";
import { file, onPage, pickSample, picture, redraws, rule, tells, word, words } from "./helpers.js";

onPage("keys jump between crashes, and step by ticks", async (page) => {
  const steps = [
    ["n", "171", "15 of 17 carts"],
    [",", "170", "17 of 17 carts"],
    [".", "171", "15 of 17 carts"],
    ["n", "171", "15 of 17 carts"],
    ["N", "277", "13 of 17 carts"],
    ["p", "171", "15 of 17 carts"],
    ["End", "3266", "1 of 17 carts"],
    ["Home", "0", "17 of 17 carts"],
  ];
  for (const [key, tick, census] of steps) {
    await redraws(page, key, async () => {
      await page.keyboard.press(key);
      await shows(page, "tick", tick);
      if ("nNp".includes(key)) await page.waitForSelector("#list [aria-current=true]");
    });
    await shows(page, "census", census);
  }
});

onPage("the collisions of one tick are visited in turn", async (page) => {
  await pickSample(page, "particles");
  for (const [keys, place] of [
    ["nn", "12,42,-38"],
    ["nnn", "-28,-28,42"],
    ["p", "-47,32,-1"],
  ]) {
    await page.keyboard.type(keys);
    await page.locator("#list [aria-current=true]", { hasText: place }).waitFor();
  }
});

onPage("next does not skip the collisions of the present tick, or of tick 0", async (page) => {
  await pickSample(page, "particles");
  await goTo(page, 10);
  await page.keyboard.press("n");
  await page.waitForSelector("#list li:first-child [aria-current=true]");
  await paste(page, "1 1 1 0 0 0 0 0 0\n1 1 1 1 0 0 0 0 0\n");
  await tells(page, "n", "Collision 1 of 1 at 1,1,1: particles 0, 1");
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
    "Move 1 of 3: cart 0 enters 1,1, facing right",
    "Move 2 of 3: cart 1 enters 1,1 and hits cart 0 from the side",
    "Move 3 of 3: cart 2 enters 1,1, facing down",
  ]) {
    await page.keyboard.press("m");
    await shows(page, "status", status);
  }
  await pickSample(page, "carts");
  await goTo(page, 3266);
  await page.keyboard.type("mm");
  await shows(page, "tick", "3268");
  assert.match(await page.innerText("#status"), /^Move 1 of 1: cart 15 /);
});

onPage("play runs to the answer of part 2, and space pauses it", async (page) => {
  await pickSample(page, "particles");
  await page.keyboard.type("++++- ");
  await shows(page, "speed", "50");
  await shows(page, "tick", "39");
  await shows(page, "verb", "Play");
  await shows(page, "status", "Part 2 is settled: 490 particles left for ever");
  for (const verb of ["Pause", "Play"]) {
    await page.keyboard.press("Space");
    await shows(page, "verb", verb);
  }
});

onPage("play rests at part 2, which is marked, and then at a later derailment", async (page) => {
  await paste(page, "->-<-\n->------");
  await tells(page, " ", "Part 2 is settled: cart 2 is the last, at 2,1");
  await shows(page, "verb", "Play");
  await word(page, "part 2: 2,1");
  assert.deepEqual(
    (await words(page, "marks")).map(({ text }) => text),
    ["!", "2", "1"],
  );
  await tells(page, " ", "The run ends here: cart 2 derails in tick 7, as it leaves 7,1");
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

onPage("space plays once a button or a key has been used", async (page) => {
  await page.getByLabel("Forward one tick").focus();
  await page.keyboard.press("Space");
  await shows(page, "tick", "1");
  await page.keyboard.press("Space");
  await shows(page, "verb", "Pause");
  await page.getByLabel("Back one tick").focus();
  await page.keyboard.type("0");
  await shows(page, "tick", "0");
  await page.getByLabel("Back one tick").focus();
  await page.keyboard.type("+ ");
  await shows(page, "verb", "Pause");
});

onPage("a tick can be 1e14, has a button, and leaves no old digits", async (page) => {
  await page.fill("#target", "1e14");
  await page.click("#go button");
  await shows(page, "tick", "100000000000000");
  await tells(page, "g1.5\n", "1.5 is not a tick: give one such as 250 or 1e14");
  await page.keyboard.type("g99");
  await page.keyboard.press("Escape");
  await goTo(page, 7);
});

onPage("ticks past 2^53 and places past 2^64 are exact", async (page) => {
  await paste(page, "/>\\\n\\-/");
  // The lap has six ticks, and this is 3 more than a multiple of six.
  await goTo(page, 2n ** 53n + 1n);
  await page.keyboard.press("m");
  const status = "Move 1 of 1: cart 0 enters 0,1, facing up";
  await shows(page, "status", status);
  await shows(page, "tick", "9007199254740994");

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
  await shows(page, "census", "100 of 120000 particles");
});
