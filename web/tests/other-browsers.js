// The main paths in Firefox and WebKit, through WebDriver. WebKit needs a display.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { serve } from "./browser.js";
import { command, hardSudoku } from "./command.js";
import { mainPaths } from "./main-paths.js";

const server = await serve();
const [url] = server.resolvedUrls.local;
after(() => server.close());

const expected = {
  sudoku: ["Easy Sudoku", true],
  killer: ["Easy killer Sudoku", true],
  backdrop: true,
  nonogram: ["Easy nonogram", true],
  solution: command("sudoku solve", hardSudoku).trim(),
  sheet: true,
  setting: true,
  offline: true,
};

/** Starts the driver and its browser. Returns the way to send a command of that session. */
async function drive(context, program, port, capabilities) {
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  const send = async (path, body, method = "POST") => {
    const address = `http://127.0.0.1:${port}/session${path}`;
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(address, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  const alwaysMatch = { timeouts: { script: 120_000 }, ...capabilities };
  const started = setTimeout(1000).then(() => send("", { capabilities: { alwaysMatch } }));
  context.after(() =>
    started
      .then(({ sessionId }) => send(`/${sessionId}`, undefined, "DELETE"))
      .finally(() => driver.kill()),
  );
  const { sessionId } = await started;
  return (name, body) => send(`/${sessionId}/${name}`, body);
}

async function assertMainPaths(send) {
  await send("url", { url });
  const script = `return (${mainPaths})(...arguments)`;
  assert.deepEqual(await send("execute/sync", { script, args: [hardSudoku] }), expected);
}

const port = Number(new URL(url).port);

test("Firefox", async (context) => {
  const options = { "moz:firefoxOptions": { binary: "/usr/bin/firefox-esr", args: ["-headless"] } };
  const send = await drive(context, "geckodriver", port + 1, options);
  await assertMainPaths(send);
  const input = Buffer.from(await send("print", {}), "base64");
  const text = execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" });
  assert.match(text, /^\w+ Sudoku[\d\s]+$/);
  assert.equal(text.split("\f").length, 2, "one page");
});

test("WebKit", async (context) => {
  await assertMainPaths(await drive(context, "WebKitWebDriver", port + 2));
});
