// Opens the built page from disk in the other two engines, and solves and plays both samples.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { PAGE, program } from "./browser.js";

/** Long enough for a browser to start on a busy machine. */
const LIMIT = { timeout: 180_000 };

const EXPECTED = [
  ["68,52", "45,83", "171"],
  ["737", "490", "10"],
];

/** In the page: for each sample, both answers and the tick of the first collision, or the error. */
async function solveSamples() {
  const byId = (id) => document.getElementById(id);
  const until = async (isDone) => {
    while (!isDone() && byId("error").hidden) await new Promise((go) => setTimeout(go, 20));
  };
  const results = [];
  for (const puzzle of ["carts", "particles"]) {
    byId(`${puzzle}-sample`).click();
    await until(() => !byId("simulator").inert);
    dispatchEvent(new KeyboardEvent("keydown", { key: "n" }));
    await until(() => byId("tick").textContent !== "0");
    const shown = byId("error").hidden ? ["answer1", "answer2", "tick"] : ["cause"];
    results.push(shown.map((id) => byId(id).textContent));
  }
  return results;
}

test("Firefox solves both samples from disk", LIMIT, async (context) => {
  const executablePath = program("FIREFOX", "firefox-esr", "firefox");
  // Playwright needs a Firefox of its own making, and Puppeteer drives an ordinary one.
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(PAGE);
  assert.deepEqual(await page.evaluate(solveSamples), EXPECTED);

  // Firefox presses a button when space is let go, so it could both play and press it again.
  await page.click("[data-key=Home]");
  await page.evaluate(() => addEventListener("click", () => (document.title = "pressed")));
  await page.keyboard.press(" ");
  await page.waitForFunction(() => document.getElementById("verb").textContent === "Pause");
  assert.equal(await page.title(), "headon");
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a program, which ends with the test, and its children too. */
function start(context, path, args, options) {
  const child = spawn(path, args, { stdio: "ignore", detached: true, ...options });
  context.after(() => process.kill(-child.pid));
  return child;
}

test("WebKit solves both samples from disk", LIMIT, async (context) => {
  const screen = start(context, "Xvfb", ["-displayfd", "1"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${parseInt(display)}` };
  const port = await freePort();
  start(context, program("WEBKIT_DRIVER", "WebKitWebDriver"), [`--port=${port}`], { env });

  const driver = `http://127.0.0.1:${port}`;
  const post = async (path, body) => {
    const response = await fetch(driver + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.message}`);
    return value;
  };
  while (!(await fetch(`${driver}/status`).catch(() => false))) await sleep(100, 0, context);
  const alwaysMatch = { timeouts: { script: LIMIT.timeout } };
  const session = `/session/${(await post("/session", { capabilities: { alwaysMatch } })).sessionId}`;
  await post(`${session}/url`, { url: PAGE });
  const script = `return (${solveSamples})();`;
  assert.deepEqual(await post(`${session}/execute/sync`, { script, args: [] }), EXPECTED);
});
