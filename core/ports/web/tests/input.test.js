// The ways in, and what the page says of an input.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { choose, paste, shows } from "./browser.js";
import { TESTS, answers, file, onPage, pickSample, rule, sample } from "./helpers.js";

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

onPage("every case gets the command line's answers", async (page) => {
  const rows = readFileSync(join(TESTS, "cases/expected.tsv"), "utf8").trim().split("\n").slice(1);
  assert.ok(rows.length > 0);
  for (const [name, part1, part2, message] of rows.map((row) => row.split("\t"))) {
    await choose(page, join(TESTS, "cases", name));
    const refused = await page.isHidden("#answers");
    const error = await page.innerText("#error");
    const expected = [part1, part2].map((part) => ({ none: "no answer" })[part] ?? part);
    const shown = (await answers(page)).map((it) => (refused || it === "derailed" ? "error" : it));
    assert.deepEqual(shown, expected, name);
    assert.equal(await page.isVisible("#error"), expected.includes("error"), name);
    const wanted = message.replace(/^:(\d+):$/, "line $1,").replace("--verbatim", "as it stands");
    const said = refused ? error : await page.textContent("#report");
    assert.ok(said.toLowerCase().includes(wanted.toLowerCase()), `${name}: ${said}`);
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

onPage("particles in JSON are read", async (page) => {
  const particle = (x, v) => ({ p: [x, 0, 0], v: [v, 0, 0], a: [0, 0, 0] });
  await paste(page, JSON.stringify([particle(-2, 2), particle(2, -2), particle(9, 1)]));
  assert.deepEqual(await answers(page), ["2", "1"]);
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

const TYPED = "->--<-\n";

async function typeMap(page) {
  await page.click("#text");
  await page.keyboard.type(TYPED);
  await shows(page, "answer1", "3,0");
}

onPage("dragging a character edits the text, and can be undone", async (page) => {
  await typeMap(page);
  const { x, y } = await page.locator("#text").boundingBox();
  const dragTo = async (toX, toY) => {
    await page.$eval("#text", (box) => box.setSelectionRange(1, 2));
    await page.mouse.move(x + 21, y + 18);
    await page.mouse.down();
    await page.mouse.move(toX, toY, { steps: 5 });
    await page.mouse.up();
  };
  await dragTo(800, 400);
  assert.equal(await page.inputValue("#text"), TYPED);
  await dragTo(x + 200, y + 18);
  assert.equal(await page.inputValue("#text"), "---<->\n");
  await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await page.inputValue("#text"), TYPED);
});

onPage("typed text outlasts a sample, a paste, a file and a reload", async (page) => {
  await typeMap(page);
  await page.reload();
  await shows(page, "answer1", "3,0");
  assert.equal(await page.inputValue("#text"), TYPED);
  for (const oust of [
    () => pickSample(page, "particles"),
    () => paste(page, "stray words"),
    () => choose(page, file("other", ">-<")),
    () => pickSample(page, "carts").then(() => page.reload()),
  ]) {
    await oust();
    await page.click("#restore");
    await shows(page, "answer1", "3,0");
    assert.equal(await page.inputValue("#text"), TYPED);
  }
});

onPage("a second typed text does not push out the first", async (page) => {
  await typeMap(page);
  await pickSample(page, "carts");
  await page.fill("#text", ">-<");
  for (const text of [TYPED, ">-<"]) {
    await page.click("#restore");
    assert.equal(await page.inputValue("#text"), text);
  }
});

onPage("a clipboard's text wins over its picture, but not over its file", async (page) => {
  const pasteBoth = (type) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "->--<-");
    clipboardData.items.add(new File([">-<"], "copied", { type }));
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  };
  await page.evaluate(pasteBoth, "image/png");
  await shows(page, "answer1", "3,0");
  await page.evaluate(pasteBoth, "text/plain");
  await shows(page, "answer1", "1,0");
});

onPage("an error leads to its place in an opened file, which can be mended", async (page) => {
  const lines = sample("particles").split("\n");
  lines[499] = lines[499].replace("a=<", "a=<?");
  await choose(page, {
    ...file("day20", ""),
    buffer: Buffer.from(`\ufeff${lines.join("\r\n")}`, "utf16le"),
  });
  await page.click("#place");
  const selected = (box) => [
    box.value.slice(box.selectionStart, box.selectionEnd),
    Math.round(((box.scrollTop + box.clientHeight / 2) / box.scrollHeight) * 100),
  ];
  assert.deepEqual(await page.$eval("#text", selected), ["?", 50]);
  await page.keyboard.press("Delete");
  await shows(page, "answer2", "490");
});

onPage("a sample can be edited, and a pasted input takes its place", async (page) => {
  await pickSample(page, "particles");
  await page.focus("#text");
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("\n0 0 0 0 0 0 0 0 0");
  await shows(page, "answer1", "1000");
  await pickSample(page, "carts");
  await page.click("#text");
  await paste(page, TYPED);
  assert.equal(await page.inputValue("#text"), TYPED);
});

onPage("an ambiguous text is refused, and can be read as it stands", async (page) => {
  await paste(page, "    /->-<-\\\n    \\-----/\n");
  assert.ok(await page.isHidden("#answers"));
  await page.click("#verbatim");
  await shows(page, "answer1", "7,0");
  await paste(page, "    /->-<-\\\n    \\-----/\n");
  assert.ok(await page.isVisible("#verbatim"));
  await paste(page, "words");
  assert.ok(await page.isHidden("#verbatim"));
});
