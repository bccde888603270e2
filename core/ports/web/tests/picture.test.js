// What the picture shows, and how the page is laid out.

import assert from "node:assert/strict";
import { PHONE, choose, goTo, paste, shows } from "./browser.js";
import {
  assertLegible,
  file,
  onPage,
  pickSample,
  picture,
  redraws,
  rule,
  tells,
  word,
  words,
} from "./helpers.js";

/** The middle of a word, from the middle of the stage. */
async function offset(page, text) {
  const [{ left, right, y }, stage] = [
    await word(page, text),
    await page.locator("#stage").boundingBox(),
  ];
  return [(left + right - stage.width) / 2, y - stage.height / 2];
}

const apart = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

/** Within this many pixels, a label is beside its point. */
const BESIDE = 110;

onPage("both views answer keys, dragging and the wheel", async (page) => {
  for (const puzzle of ["carts", "particles"]) {
    await pickSample(page, puzzle);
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

onPage("a derailment ends the timeline, and its cart and gap are marked", async (page) => {
  await paste(page, ">--");
  await shows(page, "end", "3");
  await shows(page, "count", "No collisions, and a derailment");
  const status = "The run ends here: cart 0 derails in tick 3, as it leaves 2,0";
  for (const keys of ["n", "0....", "0mmm", "0g9\n"]) {
    await tells(page, keys, status);
    await shows(page, "tick", "3");
    const [cart, gap] = [await offset(page, "cart 0 derails"), await offset(page, "no way on")];
    assert.ok(gap[0] > cart[0], keys);
  }

  // On a large map, it gets a close-up.
  await paste(page, `>${"-".repeat(1000)}`);
  await goTo(page, 1001);
  assert.ok(apart(await offset(page, "cart 0 derails"), [0, 0]) < BESIDE);

  await choose(page, file("crash", rule("carts-crash-then-runs-off")));
  await tells(page, "n", "Collision 1 of 1 at 1,0: cart 0 hits cart 1 head on");
});

onPage("the particle of part 1 stays as a ghost once it has collided", async (page) => {
  await paste(page, "5 0 0 0 0 0 0 0 0\n7 0 0 -1 0 0 0 0 0\n9 9 0 1 0 0 0 0 0\n");
  assert.match(
    await page.innerText("#meaning1"),
    /collides in tick 2, but part 1 ignores collisions/,
  );
  await word(page, "0: part 1");
  await goTo(page, 5);
  await word(page, "0: part 1 ignores collisions");
  await shows(page, "census", "1 of 3 particles");
});

onPage("the axes cross at the origin, and a small swarm is numbered", async (page) => {
  // The average is at particle 1.
  await paste(page, "-40 0 0 0 0 0 0 0 0\n50 0 0 0 0 0 0 0 0\n140 0 0 0 0 0 0 0 0\n");
  const [origin, near, middle, far] = await Promise.all(
    ["origin", "0: part 1", "1", "2"].map((text) => word(page, text)),
  );
  const share = (origin.x - near.x) / (middle.x - near.x);
  assert.ok(middle.x < far.x && Math.abs(share - 40 / 90) < 0.1, `${share} of the way from 0 to 1`);
});

onPage("a chosen crash is shown close up, and its carts apart on the tick before", async (page) => {
  await tells(page, "n", "Collision 1 of 8 at 68,52: cart 2 hits cart 8 from the side");
  assert.ok(apart(await offset(page, "68,52: 2 hits 8"), [0, 0]) < BESIDE);
  for (const tick of [171, 170]) {
    await shows(page, "tick", String(tick));
    assert.ok(apart(await offset(page, "2"), await offset(page, "8")) > 25);
    await assertLegible(page);
    await page.keyboard.press(",");
  }
  // Far from the crash, the whole map is back.
  await goTo(page, 20);
  assert.equal((await words(page)).length, 17);
});

onPage("a chosen collision shows its particles, and stays in view under zoom", async (page) => {
  await pickSample(page, "particles");
  await page.keyboard.type("nn");
  await page.locator("#list [aria-current=true]", { hasText: "12,42,-38" }).waitFor();
  for (const id of (await page.innerText("#list [aria-current=true] :last-child")).split(", ")) {
    await word(page, id);
  }
  await assertLegible(page);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Shift+ArrowLeft");
  const panned = await offset(page, "12,42,-38");
  assert.ok(panned[0] > 50, "Shift pans");
  await page.keyboard.type("zzzzzz");
  assert.ok(apart(await offset(page, "12,42,-38"), panned) < BESIDE);
});

onPage("the wheel zooms a swarm toward the pointer", async (page) => {
  await paste(page, "0 0 0 0 0 0 0 0 0\n60 -60 0 0 0 0 0 0 0\n");
  const [{ x, y }, stage] = [await word(page, "1"), await page.locator("#stage").boundingBox()];
  const before = await offset(page, "1");
  await page.dispatchEvent("#stage", "wheel", {
    deltaY: -800,
    // The particle is just left of its label.
    clientX: stage.x + x - 8,
    clientY: stage.y + y,
  });
  const moved = apart(await offset(page, "1"), before);
  assert.ok(moved < 20, `it moved by ${moved} pixels`);
  assert.ok(!(await words(page)).some(({ text }) => text === "0: part 1"), "the other is gone");
});

onPage("following outlasts a visit to a collision", async (page) => {
  await page.keyboard.type("ffff");
  await shows(page, "caption", "following cart 3");
  await page.keyboard.type("n");
  await shows(page, "caption", "following cart 3 again after this close-up");
  await goTo(page, 200);
  await shows(page, "caption", "following cart 3");
  assert.ok(apart(await offset(page, "3"), [0, 0]) < 30);
});

onPage("an empty picture says so, and offers the way back", async (page) => {
  await pickSample(page, "particles");
  await page.keyboard.type("zz");
  assert.ok(await page.isHidden("#lost"));
  await goTo(page, 1_000_000);
  await page.click("#lost");
  await page.waitForSelector("#lost", { state: "hidden" });
});

onPage("the theme follows the system's, also in the picture", async (page) => {
  const background = () => page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
  const light = await background();
  await redraws(page, "the theme", () =>
    page.emulateMedia({ colorScheme: "dark" }).then(() => picture(page)),
  );
  assert.deepEqual([light, await background()], ["rgb(236, 239, 246)", "rgb(11, 14, 23)"]);
});

onPage(
  "in a low window, an error leaves room for the list",
  async (page) => {
    await paste(page, rule("carts-crash-then-runs-off"));
    assert.ok(await page.isVisible("#error"));
    assert.ok((await page.locator("#collisions").boundingBox()).height >= 200);
  },
  { viewport: { width: 1366, height: 640 } },
);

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
      await assertLegible(page);
      await page.getByRole("button", { name: "Start" }).tap();
      await shows(page, "tick", "0");
      await page.getByRole("button", { name: /^End/ }).tap();
      await shows(page, "tick", await page.innerText("#end"));
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, PHONE.viewport.width);
    }
  },
  PHONE,
);

onPage(
  "on a phone, a row of the list brings the picture and who collided on screen",
  async (page) => {
    await page.tap("#list li:last-child button");
    await page.locator("#status", { hasText: "cart 7 hits cart 10" }).waitFor();
    for (const id of ["#status", "#stage"]) {
      const { y, height } = await page.locator(id).boundingBox();
      assert.ok(y >= 0 && y + height <= PHONE.viewport.height, id);
    }
  },
  PHONE,
);

onPage(
  "on a phone, each of thousands of particles is large enough to see",
  async (page) => {
    const at = (i) =>
      `${(i % 15) * 1000} ${(Math.floor(i / 15) % 15) * 1100} ${Math.floor(i / 225) * 1300}`;
    await choose(
      page,
      file("many", Array.from({ length: 3500 }, (_, i) => `${at(i)} 0 0 0 0 0 0\n`).join("")),
    );
    await picture(page);
    const inked = await page.$eval("#scene", (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter(Boolean).length / devicePixelRatio ** 2;
    });
    assert.ok(inked > 2 * 3500, `${inked} CSS pixels`);
  },
  PHONE,
);
