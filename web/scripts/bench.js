// Times the Design view's live verdicts, and how long the page stalls on a hard drawing.

import { load } from "gridwright";
import { centreOf, startSite, storage } from "../tests/browser.js";

const { nonogram, sudoku } = await load();
const site = await startSite();

function watchStalls() {
  let last = performance.now();
  window.stall = 0;
  setInterval(() => {
    window.stall = Math.max(window.stall, performance.now() - last);
    last = performance.now();
  }, 5);
}

/** Clicks each of the cells twice. Gives, for each click, the time to a frame with the verdict. */
async function draw(cells, targets, pause) {
  const drawing = { version: 1, title: "", cells };
  const context = await site.browser.newContext(storage(site.url, { drawing }));
  const page = await context.newPage();
  await page.goto(`${site.url}#design`);
  await page.locator(".judgement h2").waitFor();
  await page.evaluate(() => {
    const clues = document.querySelector(".clues.rows");
    // The clues and the verdict are drawn together.
    const verdict = () =>
      new Promise((resolve) => {
        const before = clues.innerText;
        const look = () =>
          clues.innerText === before ? requestAnimationFrame(look) : resolve(performance.now());
        requestAnimationFrame(look);
      });
    addEventListener(
      "pointerdown",
      ({ timeStamp }) => (window.wait = verdict().then((now) => now - timeStamp)),
      true,
    );
  });
  await page.evaluate(watchStalls);
  const times = [];
  for (const target of targets.flatMap((cell) => [cell, cell])) {
    await page.mouse.click(...(await centreOf(page, ...target)));
    times.push(await page.evaluate(() => window.wait));
    await page.waitForTimeout(pause);
  }
  const stall = await page.evaluate(() => window.stall);
  await context.close();
  return { times, stall };
}

/** Writes a wrong given, a right one, and none, into some cells. */
async function set({ solution, ...puzzle }) {
  const context = await site.browser.newContext(
    storage(site.url, { setting: { version: 1, ...puzzle } }),
  );
  const page = await context.newPage();
  await page.goto(`${site.url}#set`);
  await page.locator(".judgement h2").waitFor();
  await page.evaluate(() => {
    const heading = () => document.querySelector(".judgement h2");
    const verdict = (start, before) =>
      new Promise((resolve) => {
        const look = () =>
          heading() && heading() !== before
            ? resolve(performance.now() - start)
            : requestAnimationFrame(look);
        requestAnimationFrame(look);
      });
    addEventListener(
      "keydown",
      ({ timeStamp }) => (window.wait = verdict(timeStamp, heading())),
      true,
    );
  });
  await page.evaluate(watchStalls);
  const times = [];
  for (const line of [1, 5, 9]) {
    const digit = Number(solution[10 * (line - 1)]);
    await page.mouse.click(...(await centreOf(page, line, line)));
    for (const key of [(digit % 9) + 1, digit, "Delete"]) {
      await page.keyboard.press(String(key));
      times.push(await page.evaluate(() => window.wait));
      await page.waitForTimeout(250);
    }
  }
  const stall = await page.evaluate(() => window.stall);
  await context.close();
  return { times, stall };
}

function print(name, runs) {
  const times = runs.flatMap((run) => run.times.slice(1)).sort((first, second) => first - second);
  const cold = Math.max(...runs.map((run) => run.times[0])).toFixed(0);
  const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(0);
  const stall = Math.max(...runs.map((run) => run.stall)).toFixed(0);
  console.log(
    `${name}, ${times.length} edits: median ${at(0.5)} ms, 95% ${at(0.95)} ms, slowest ${at(1)} ms; first edit after loading ${cold} ms; longest stall ${stall} ms`,
  );
}

const targets = [3, 9, 15, 21, 27].map((place) => [place, place]);
const fair = [];
for (const seed of [1, 2, 3, 4, 5]) {
  fair.push(await draw(nonogram.generate(30, 30, { seed }).solution, targets, 250));
}
print("30x30, line-solvable", fair);

// Sparse noise keeps the search busy between the clicks.
let state = 1;
const noise = () => ((state = (state * 48271) % 2147483647) % 10 < 3 ? "#" : ".");
const rows = Array.from({ length: 50 }, () => Array.from({ length: 50 }, noise).join(""));
print("50x50, hard", [await draw(rows, targets, 600)]);

const killers = [];
for (const level of ["easy", "medium", "hard", "expert"]) {
  killers.push(await set(sudoku.generate(1, { seed: 1, level, rules: ["killer"] })[0]));
}
print("9x9 killers, easy to expert", killers);
await site.close();
