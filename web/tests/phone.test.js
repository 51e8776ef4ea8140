// The page on a small screen, under fingers.

import assert from "node:assert/strict";
import { button, cell, centreOf, heading, phone, tap, touch } from "./browser.js";
import { followHints, startGame } from "./playing.js";
import { assertAccessible, boardOn, pageTest } from "./visit.js";

const cursorOn = (page) => page.getByRole("grid").getAttribute("aria-activedescendant");
const frame = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** How many of the elements are on the screen, with nothing over their middles. */
function countSeen(locator) {
  return locator.evaluateAll(
    (all) =>
      all.filter((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }).length,
  );
}

async function assertSeen(page, ...selectors) {
  await frame(page);
  for (const selector of selectors) {
    const found = page.locator(selector);
    assert.equal(await countSeen(found), Math.max(1, await found.count()), selector);
  }
}

pageTest("a hint's words and cells are seen together, at any size", phone, async (page) => {
  await startGame(page, "sudoku", ["9×9"], "1");
  await tap(button(page, "Check"));
  await heading(page, "No mistakes so far").waitFor();
  await assertSeen(page, ".advice h2", ".cell");

  await startGame(page, "sudoku", ["16×16"], "1");
  await page.evaluate(() => scrollTo(0, 0));
  await assertSeen(page, ".keypad button", ".cell");
  await tap(button(page, "Zoom"));
  for (let hint = 0; hint < 3; hint++) {
    for (const name of ["Hint", "Tell me more", "Show the step"]) {
      await tap(button(page, name));
    }
    await assertSeen(page, ".advice h2", ".placement", ".primary");
    await tap(button(page, "Apply"));
  }
});

pageTest("large notes zoom in, and scrolling leaves the selection alone", phone, async (page) => {
  await startGame(page, "sudoku", ["16×16"], "1");
  await tap(button(page, "Fill notes"));
  await page.locator(".zoomed").waitFor();
  const sizes = await page
    .locator(".marks")
    .evaluateAll((all) => all.map((marks) => parseFloat(getComputedStyle(marks).fontSize)));
  assert.ok(Math.min(...sizes) >= 9);
  await tap(cell(page, 2, 2));
  const [x, y] = await centreOf(page, 5, 6);
  await touch(
    page,
    [0, 30, 60, 120].map((way) => [[x - way, y]]),
  );
  await page.waitForFunction(() => document.querySelector(".stage").scrollLeft > 0);
  assert.equal(await cursorOn(page), "r2c2");
});

pageTest("a large nonogram zooms, pinches and follows a drag", phone, async (page) => {
  await startGame(page, "nonogram", ["25×25"], "1");
  await tap(button(page, "Zoom"));
  await page.reload();
  await page.locator(".zoomed .cell").first().waitFor();
  await frame(page);
  assert.ok((await countSeen(page.locator(".cell"))) >= 100);

  const [x, y] = await centreOf(page, 2, 8);
  const lift = await touch(page, [[[x, y]], [[x + 30, y]], [[348, y]]], { hold: true });
  await page.getByLabel("Row 2, column 24: filled").waitFor();
  await lift();
  assert.match(await boardOn(page), /^\?{25}\/\?{7}#{17}/);

  // Until the board has scrolled, a finger on the clues is on the nearest cell that shows.
  await page.locator(".stage").evaluate((stage) => stage.scrollTo(2000, 0));
  await tap(button(page, "Undo"));
  await page.evaluate(() => (Element.prototype.scrollBy = () => {}));
  await touch(page, [
    [await centreOf(page, 3, 22)],
    [[200, (await centreOf(page, 3, 22))[1]]],
    [[12, (await centreOf(page, 3, 22))[1]]],
  ]);
  assert.equal(await countSeen(page.locator(".filled")), await page.locator(".filled").count());
  await tap(button(page, "Undo"));
  await page.reload();

  const width = async () => (await cell(page, 1, 1).boundingBox()).width;
  const pinch = (...gaps) =>
    touch(
      page,
      gaps.map((gap) => [
        [240 - gap, 360],
        [240 + gap, 360],
      ]),
    );
  const before = await width();
  await pinch(40, 60, 80);
  assert.ok((await width()) > 1.5 * before);
  await pinch(100, 60, 10);
  await page.locator(".zoomed").waitFor({ state: "detached" });
  assert.doesNotMatch(await boardOn(page), /#/);
});

pageTest("a tap straight after a quick stroke is not lost", phone, async (page) => {
  await startGame(page, "nonogram", ["25×25"], "1");
  const [x, y] = await centreOf(page, 3, 6);
  for (let round = 0; round < 8; round++) {
    await touch(page, [[[x, y]], [[x + 60, y]], [[x + 130, y]]]);
    await tap(button(page, "Undo"));
  }
  assert.doesNotMatch(await boardOn(page), /#/);
});

pageTest("a cut clue says so, and a finished picture is shown whole", phone, async (page) => {
  await startGame(page, "nonogram", ["15×15", "4"], "1");
  await tap(button(page, "Zoom"));
  await page.locator(".stage").evaluate((stage) => stage.scrollTo(2000, 2000));
  await page.locator(".rows [data-cut]").first().waitFor();
  await followHints(page);
  await assertSeen(page, ".cell");
  await tap(button(page, "Play another"));
  assert.ok(await page.getByRole("radio", { name: "4", exact: true }).isChecked());
});

pageTest(
  "on its side, a phone shows the board and the tools",
  { ...phone, viewport: { width: 640, height: 360 } },
  async (page) => {
    for (const view of ["#sudoku", "#nonogram"]) {
      await page.goto(view);
      await page.locator(`.board.${view.slice(1)}`).waitFor();
      await assertSeen(page, ".cell", ".panel button");
      await tap(button(page, "Hint"));
      await heading(page, "Hint").waitFor();
      await assertSeen(page, ".cell", ".advice h2");
    }
  },
);

pageTest("text of twice the size makes no view wider than the screen", phone, async (page) => {
  for (const view of ["solve", "design", "set", "nonogram", "sudoku"]) {
    await page.goto(`#${view}`);
    await page.reload();
    await page.getByRole("grid").waitFor();
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, view);
  }
  const overflows = (keys) => keys.some((key) => key.scrollHeight > key.clientHeight);
  assert.equal(await page.locator(".keypad button").evaluateAll(overflows), false);
  await tap(button(page, "New game"));
  await assertAccessible(page);
});

pageTest("the keys go to the board as soon as a game starts", {}, async (page) => {
  await startGame(page, "sudoku", [], "1");
  await page.keyboard.press("Space");
  await page.keyboard.press("ArrowDown");
  assert.equal(await button(page, "Notes").getAttribute("aria-pressed"), "true");
  await button(page, "Share").focus();
  await page.keyboard.press("ArrowRight");
  assert.equal(await cursorOn(page), "r2c2");
});
