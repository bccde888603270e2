// "Got a different answer?"

import assert from "node:assert/strict";
import { PHONE, paste, shows } from "./browser.js";
import { onPage, pickSample, word } from "./helpers.js";

async function ask(page, guess, verdict) {
  await page.getByLabel("Got a different answer?").fill(guess);
  await page.keyboard.press("Enter");
  await shows(page, "verdict", verdict);
}

onPage("a wrong place names its mistake, and jumps to the crash", async (page) => {
  await ask(page, "52,68", "52,68 is not right: part 1 is 68,52, and part 2 is 45,83.");
  await shows(page, "status", "Collision 1 of 8 at 68,52: cart 2 hits cart 8 from the side");
  assert.match(await page.innerText("#findings h3"), /^Part 1: .*Y,X/);
  await page.keyboard.press("Home");
  await shows(page, "tick", "0");
  await page.click("text=Show tick 171");
  await shows(page, "tick", "171");
});

onPage("a mistake that goes astray without a collision shows who strays", async (page) => {
  await pickSample(page, "particles");
  await ask(page, "738", "738 is not right: part 1 is 737, and part 2 is 490.");
  await page.locator("#findings article", { hasText: "line 738" }).getByRole("button").click();
  await word(page, "737");
});

onPage("a right answer, an unknown one and no answer at all are told apart", async (page) => {
  await ask(page, "(45, 83)", "45,83 is the right answer to part 2.");
  await shows(page, "findings", "");
  await ask(page, "999,1", "999,1 is not right: part 1 is 68,52, and part 2 is 45,83.");
  assert.match(
    await page.innerText("#findings"),
    /^No known mistake[^]*outside the map[^,]*,[^,]*$/,
  );
  const help = "that cannot be an answer for carts: give one place as X,Y, such as 7,3";
  await ask(page, "<b>no</b>", `No verdict, as ${help}.`);
  await shows(page, "tick", "0");
});

onPage("a verdict goes with its input, which may be one taken as it stands", async (page) => {
  await ask(page, "52,68", "52,68 is not right: part 1 is 68,52, and part 2 is 45,83.");
  await paste(page, "    /->-<-\\\n    \\-----/\n");
  assert.ok(await page.isHidden("#guess"));
  await shows(page, "findings", "");
  await page.click("#verbatim");
  await ask(page, "7,0", "7,0 is the right answer to part 1.");
});

onPage(
  "on a phone, a mistake's button brings the picture on screen",
  async (page) => {
    await ask(page, "52,68", "52,68 is not right: part 1 is 68,52, and part 2 is 45,83.");
    await page.tap("text=Show tick 171");
    const { y, height } = await page.locator("#stage").boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height);
  },
  PHONE,
);
