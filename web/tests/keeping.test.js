// No reload, second tab, slip of a finger or full storage loses work.

import assert from "node:assert/strict";
import { button, cell, centreOf, heading, phone, storage, tap } from "./browser.js";
import { example, fixture } from "./command.js";
import {
  assertAccessible,
  boardOn,
  digitsOn,
  hand,
  pageTest,
  pictureFile,
  site,
  stored,
} from "./visit.js";

const { "games/sudoku": game, drawing } = JSON.parse(fixture("store-1.json"));
const holding = (records) => storage(site.url, records);
const link = "#v=1&title=Small&box=2x2&sudoku=1034341221434320";
const untouched = (title, updated) => ({
  ...game,
  puzzle: { kind: "sudoku", puzzle: "1.3434122143432.", box_height: 2, box_width: 2, title },
  cells: ["1.34", "3412", "2143", "432."],
  marks: {},
  updated,
});

const item = (page, hasText) => page.getByRole("listitem").filter({ hasText });
const resume = (page, text) => button(item(page, text), "Continue").click();

async function enter(page, row, column, key) {
  await cell(page, row, column).click();
  await page.keyboard.press(key);
}

async function secondTab(page, address) {
  const other = await page.context().newPage();
  await other.goto(address);
  await other.getByRole("grid").waitFor();
  return other;
}

/** As for a tab that was asleep: it hears nothing of what the others save. */
function deafen(page) {
  return page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
}

/** Holds the engine back until the returned function is called. */
async function delayEngine(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

pageTest(
  "Continue goes on from what another tab has played",
  holding({ "games/x": game }),
  async (page) => {
    const other = await secondTab(page, "#sudoku");
    await deafen(page);
    await page.goto(link);
    await heading(page, "Small").waitFor();
    await button(page, "New game").click();
    await enter(other, 3, 2, "1");
    const played = await boardOn(other);
    await page.waitForFunction(() => localStorage["gridwright/games/x"].includes('"51....'));
    await button(page, "Continue").click();
    assert.deepEqual([await boardOn(page), await boardOn(other)], [played, played]);
  },
);

pageTest(
  "a tab that missed a move does not write over it",
  holding({ "games/x": game }),
  async (page) => {
    await deafen(page);
    await page.goto("#sudoku");
    await page.getByRole("grid").waitFor();
    const other = await secondTab(page, "#sudoku");
    await enter(other, 3, 2, "1");
    await page.waitForFunction(() => localStorage["gridwright/games/x"].includes('"51....'));
    await enter(page, 3, 3, "3");
    const rows = Object.values(await stored(page)).map((text) => JSON.parse(text).cells[2]);
    assert.deepEqual(rows.sort(), ["5.3......", "51......."]);
  },
);

pageTest(
  "a tab that loads slowly shows the moves made meanwhile",
  holding({ "games/x": game }),
  async (page) => {
    const other = await secondTab(page, "#sudoku");
    const release = await delayEngine(page);
    await page.goto("#sudoku");
    await enter(other, 3, 2, "1");
    await page.waitForFunction(() => localStorage["gridwright/games/x"].includes('"51....'));
    release();
    assert.equal(await boardOn(page), await boardOn(other));
  },
);

pageTest(
  "a bin asks first, and a double tap deletes no more than was asked",
  {
    ...phone,
    ...holding({
      "games/x": game,
      "games/a": untouched("First", 2),
      "games/b": untouched("Second", 1),
      "drawings/2": { ...drawing, title: "First" },
      "drawings/1": { ...drawing, title: "Second" },
    }),
  },
  async (page) => {
    const doubleTap = async (name) => {
      await button(page, name).scrollIntoViewIfNeeded();
      const { x, y, width, height } = await button(page, name).boundingBox();
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await page.touchscreen.tap(x + width / 2, y + height / 2);
    };
    const kept = async (folder) =>
      Object.keys(await stored(page)).filter((key) => key.includes(`/${folder}/`)).length;
    for (const [view, folder, count] of [
      ["design", "drawings", 2],
      ["sudoku", "games", 3],
    ]) {
      await page.goto(`#${view}`);
      await page.getByRole("grid").waitFor();
      if (view === "sudoku") {
        await tap(button(page, "New game"));
      }
      await doubleTap("Delete First");
      assert.equal(await kept(folder), count);
      await tap(button(page, "Delete First"));
      await assertAccessible(page);
      await doubleTap("Delete");
      assert.equal(await kept(folder), count - 1);
    }
  },
);

pageTest(
  "a game is kept with no move, and when it is restarted",
  holding({ "games/x": game }),
  async (page) => {
    await page.goto(link);
    await heading(page, "Small").waitFor();
    await button(page, "New game").click();
    await resume(page, "Medium");
    await button(page, "New game").click();
    await button(page, "Restart this one").dblclick();
    assert.equal(await boardOn(page), game.cells.join("/"));
    await button(page, "Restart").click();
    assert.match(await page.getByRole("timer").textContent(), /^0:0/);
    await page.reload();
    assert.equal(await digitsOn(page), game.puzzle.puzzle);
    await button(page, "New game").click();
    assert.equal(await item(page, "Small").count(), 1);
    await resume(page, "Medium");
    assert.equal(await boardOn(page), game.cells.join("/"));
  },
);

pageTest("a drawing outlasts Clear and a smaller size", holding({ drawing }), async (page) => {
  const whole = drawing.cells.join("/");
  const resize = async (label, value) => {
    await page.getByLabel(label).fill(value);
    await page.keyboard.press("Enter");
  };
  await page.goto("#design");
  await resize("Width", "2");
  await resize("Height", "1");
  await resize("Height", "3");
  assert.equal(await boardOn(page), "ab/ab/a.");
  await page.reload();
  await button(page, "Continue").click();
  assert.equal(await boardOn(page), whole);

  await cell(page, 3, 3).click();
  const drawn = await boardOn(page);
  await button(page, "Clear").click();
  await page.reload();
  await page.getByRole("grid").waitFor();
  assert.equal(await button(page, "Continue").count(), 2);
  await button(page, "Continue").first().dblclick();
  assert.equal(await boardOn(page), drawn);
  await cell(page, 1, 1).click();
  assert.equal(await button(page, "Continue").count(), 1, "it leaves no copy");
});

pageTest(
  "with storage full, a picture leaves the saved drawing alone",
  holding({ drawing }),
  async (page) => {
    const replaceDrawing = async () => {
      await hand(page, "drop", await pictureFile(page, "tee.png"));
      await page.getByRole("slider", { name: "Size" }).fill("5");
      await page.getByText("Size: 5 × 5").waitFor();
      await button(page, "Use it").click();
      await page.getByText("could not save your work").waitFor();
    };
    await page.goto("#design");
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage[`filler/${size}`] = "x".repeat(size);
        } catch {
          // A smaller one may fit.
        }
      }
    });
    await replaceDrawing();
    const warning = page.waitForEvent("dialog").then((dialog) => dialog.accept());
    await Promise.all([page.reload(), warning]);
    assert.equal(await boardOn(page), drawing.cells.join("/"));

    await replaceDrawing();
    await page.evaluate(() => localStorage.removeItem(`filler/${2 ** 22}`));
    await cell(page, 5, 1).click();
    await page.getByText("could not save your work").waitFor({ state: "detached" });
    await page.reload();
    assert.equal(await boardOn(page), "#####/..#../..#../..#../#.#..");
    assert.equal(await item(page, drawing.title).count(), 1);
  },
);

pageTest("Solve keeps what was typed", {}, async (page) => {
  const typed = /^5\.{80}$/;
  await page.goto("#solve");
  await enter(page, 1, 1, "5");
  await page.getByLabel("Puzzle as text").fill("rows\n2 1\n");
  await page.reload();
  await page.getByRole("grid").waitFor();
  await page.keyboard.press("Control+z");
  assert.equal(await digitsOn(page), ".".repeat(81));
  await page.keyboard.press("Control+y");
  assert.match(await digitsOn(page), typed);
  assert.equal(await page.getByLabel("Puzzle as text").inputValue(), "rows\n2 1\n");

  await page.goto("#design");
  await page.reload();
  await hand(page, "paste", example("house.non"));
  await heading(page, "House").waitFor();
  await page.reload();
  await heading(page, "House").waitFor();
  await resume(page, "1 given");
  assert.match(await digitsOn(page), typed);

  await enter(page, 1, 2, "6");
  await button(page, "Clear").click();
  await page.reload();
  await resume(page, "2 givens");

  const other = await secondTab(page, "#solve");
  await enter(other, 1, 3, "7");
  await page.waitForFunction(() => localStorage["gridwright/grid"].includes('"567.'));
  await enter(page, 1, 1, "Delete");
  await resume(page, "3 givens");
  assert.match(await digitsOn(page), /^567\./);
});

pageTest("a link outlasts a reload while the engine loads", {}, async (page) => {
  const release = await delayEngine(page);
  await page.goto(link);
  await page.reload();
  release();
  await page.getByRole("grid").waitFor();
  assert.equal(await heading(page, "Small").count(), 1);
  assert.equal(new URL(page.url()).hash, "#sudoku");
});

pageTest("the first work asks for storage that lasts", {}, async (page) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await page.goto("#design");
  await page.mouse.click(...(await centreOf(page, 1, 1)));
  await page.mouse.click(...(await centreOf(page, 1, 2)));
  assert.equal(await page.evaluate(() => window.asked), 1);
});

pageTest("a game's undo outlasts a reload", holding({ "games/x": game }), async (page) => {
  await page.goto("#sudoku");
  await enter(page, 3, 2, "1");
  await page.reload();
  await button(page, "Undo").click();
  assert.equal(await boardOn(page), game.cells.join("/"));
});

pageTest("a failed download of the engine can be tried again", {}, async (page) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "cut off" }), { times: 1 });
  await page.goto(link);
  await button(page, "Try again").waitFor();
  const release = await delayEngine(page);
  await button(page, "Try again").click();
  await page.getByText("Loading the solver").waitFor();
  release();
  await heading(page, "Small").waitFor();
});

for (const [view, options] of Object.entries({ design: {}, set: phone })) {
  pageTest(`the board of ${view} keeps its place when the engine comes`, options, async (page) => {
    const release = await delayEngine(page);
    await page.goto(`#${view}`);
    const loading = page.getByText("Loading the solver");
    await loading.waitFor();
    const before = await centreOf(page, 2, 2);
    release();
    await loading.waitFor({ state: "detached" });
    assert.deepEqual(await centreOf(page, 2, 2), before);
  });
}

// The browser looks for an update even then.
const offline = { serviceWorkers: "allow", expected: /when fetching the script/ };

pageTest("it works offline, and an update waits", offline, async (page) => {
  await page.goto(link);
  await enter(page, 1, 2, "2");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await page.context().newCDPSession(page);
  assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
  const script = await page.evaluate(async () => {
    const update = await navigator.serviceWorker.register("service-worker.js?next");
    while (!update.waiting) {
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    return navigator.serviceWorker.controller.scriptURL;
  });
  assert.doesNotMatch(script, /next/);

  await page.context().setOffline(true);
  await page.reload();
  await enter(page, 4, 4, "1");
  await heading(page, "Solved!").waitFor();
});
