import assert from "node:assert/strict";
import { load } from "gridwright";
import { button, cell, centreOf, drag, heading, phone, storage, tap, touch } from "./browser.js";
import { command, commandJson, example, fixture, pastTheSingles } from "./command.js";
import { followHints, startGame } from "./playing.js";
import { assertAccessible, boardOn, digitsOn, hand, pageTest, site, stored } from "./visit.js";

const { sudoku } = await load();

pageTest("a Sudoku is played by keys, reloaded, and finished with hints", {}, async (page) => {
  await startGame(page, "sudoku", ["Hard"], "3");
  const puzzle = command("sudoku generate --level hard --seed 3").trim();
  const solution = command("sudoku solve", puzzle).trim();
  assert.equal(await digitsOn(page), puzzle);

  const blank = puzzle.indexOf(".");
  const here = cell(page, 1, blank + 1);
  const given = puzzle.match(/\d/)[0];
  await page.getByRole("grid").focus();
  for (const key of [...Array(blank).fill("ArrowRight"), "Shift+Digit4", "Space", "7", "Space"]) {
    await page.keyboard.press(key);
  }
  assert.match(await here.getAttribute("aria-label"), /blank, notes 4 7$/);
  await page.keyboard.press(given);
  await here.and(page.getByLabel("clash")).waitFor();
  await button(page, "Check").click();
  await heading(page, "1 mistake").waitFor();
  await assertAccessible(page);
  await page.keyboard.press("Control+z");
  assert.match(await here.getAttribute("aria-label"), /notes 4 7$/);
  await page.keyboard.press("Control+y");
  assert.equal((await digitsOn(page))[blank], given);
  await page.keyboard.press(solution[blank]);
  await button(page, "Fill notes").click();
  await page.getByRole("gridcell", { name: "notes" }).nth(30).waitFor();

  const before = await page.getByRole("grid").ariaSnapshot();
  await page.reload();
  assert.equal(await page.getByRole("grid").ariaSnapshot(), before);

  await button(page, "Hint").click();
  await page.getByText(/^Look at /).waitFor();
  assert.equal(await page.getByLabel("follows").count(), 0);
  const area = await page.locator(".area").boundingBox();
  await button(page, "Tell me more").click();
  await button(page, "Show the step").click();
  const { x, y } = await page.getByLabel("follows").boundingBox();
  assert.ok(x > area.x && x < area.x + area.width && y > area.y && y < area.y + area.height);
  assert.ok((await followHints(page)).length > 4);
  await heading(page, "Solved!").waitFor();
  assert.equal(await digitsOn(page), solution);
});

pageTest(
  "a nonogram is painted, reloaded, and finished with hints",
  { colorScheme: "dark" },
  async (page) => {
    await startGame(page, "nonogram", ["Medium"], "5");
    const [{ solution }] = commandJson(
      "nonogram solve",
      command("nonogram generate --size 10x10 --level medium --seed 5"),
    );
    await drag(page, [1, 3], [1, 4], { button: "right" });
    await drag(page, [1, 1], [2, 7]);
    assert.match(await boardOn(page), /^##\.\.###\?{3}\/\?{10}\//);
    await page.keyboard.press("Shift+ArrowDown");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("x");
    assert.match(await boardOn(page), /\/\?{5}\.#\?{3}\//);
    await button(page, "Undo").click();

    const before = await boardOn(page);
    await page.reload();
    assert.equal(await boardOn(page), before);
    await button(page, "Hint").click();
    await page.getByRole("button", { name: /^Erase / }).click();
    for (const name of ["Hint", "Tell me more", "Show the step"]) {
      await button(page, name).click();
    }
    await assertAccessible(page);
    await followHints(page);
    await heading(page, "Solved!").waitFor();
    assert.equal((await boardOn(page)).replaceAll("?", "."), solution.join("/"));
  },
);

pageTest("a phone plays both by touch", phone, async (page) => {
  await startGame(page, "sudoku", ["4×4"], "1");
  const puzzle = await digitsOn(page);
  const solution = command("sudoku solve", puzzle);
  for (const { index } of puzzle.matchAll(/\./g)) {
    await tap(cell(page, Math.floor(index / 4) + 1, (index % 4) + 1));
    await tap(page.getByRole("button", { name: new RegExp(`^${solution[index]},`) }));
  }
  await heading(page, "Solved!").waitFor();

  await startGame(page, "nonogram", ["2"], "1");
  await tap(button(page, "Fill B"));
  await touch(
    page,
    await Promise.all([2, 3, 5].map(async (column) => [await centreOf(page, 1, column)])),
  );
  assert.match(await boardOn(page), /^\?bbbb\?/);
  await tap(button(page, "New game"));
  await assertAccessible(page);
});

pageTest("long clues leave a zoomed board and its cursor in view", phone, async (page) => {
  const isInView = (row, column) =>
    cell(page, row, column).evaluate((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return [
        document.elementFromPoint(left + 3, top + 3),
        document.elementFromPoint(right - 3, bottom - 3),
      ].every((found) => found === element);
    });
  await startGame(page, "nonogram", ["20×20", "4"], "1");
  await tap(button(page, "Zoom"));
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  assert.deepEqual([await isInView(1, 1), await isInView(5, 5)], [true, true]);
  await page.getByRole("grid").focus();
  for (const key of ["End", "PageDown", ...Array(8).fill(["ArrowLeft", "ArrowUp"]).flat()]) {
    await page.keyboard.press(key);
  }
  assert.ok(await isInView(12, 12));
});

const version1 = JSON.parse(fixture("store-1.json"));

pageTest("a store of version 1 opens", storage(site.url, version1), async (page) => {
  await page.goto("#sudoku");
  assert.equal(await boardOn(page), version1["games/sudoku"].cells.join("/"));
  await page.getByLabel("blank, notes 4 7").waitFor();
  await page
    .getByRole("timer")
    .getByText(/^12:\d\d$/)
    .waitFor();
  await page.getByRole("link", { name: "Nonogram" }).click();
  await heading(page, "Easy nonogram").waitFor();
  assert.equal(await boardOn(page), version1["games/nonogram"].cells.join("/"));
  await page.getByRole("link", { name: "Design" }).click();
  await heading(page, version1.drawing.title).waitFor();
  assert.equal(await boardOn(page), version1.drawing.cells.join("/"));
  await button(page, "Light colours").waitFor();
  assert.equal(await page.getByRole("alert").textContent(), "");
});

/** Asks for a hint, and for all of it. Returns its reason. */
async function showStep(page) {
  await page.keyboard.press("?");
  await button(page, "Tell me more").waitFor();
  await page.keyboard.type("??");
  return page.getByLabel("Reason", { exact: true }).textContent();
}

const [lesson] = sudoku.lessons(1, { technique: "skyscraper", seed: 1 });
const notesOf = (marks) => marks.match(/.{9}/g).map((notes) => notes.replaceAll(".", ""));
const lessonGame = {
  ...version1["games/sudoku"],
  puzzle: lesson.puzzle,
  cells: lesson.state.digits.match(/.{9}/g),
  marks: { ...notesOf(lesson.state.marks) },
};

pageTest(
  "a hint goes on from the notes, and draws its chain",
  storage(site.url, { "games/x": lessonGame }),
  async (page) => {
    const { text, eureka, eliminations } = lesson.step;
    await page.goto("#sudoku");
    await page.getByRole("grid").waitFor();
    assert.equal(await showStep(page), text.replaceAll("\n", ""));
    assert.equal(await page.locator(".reason code").textContent(), eureka);
    assert.deepEqual(
      await page
        .locator(".links path")
        .evaluateAll((paths) => paths.map(({ classList }) => classList.value)),
      ["strong", "weak", "strong"],
    );
    await assertAccessible(page);
    await button(page, "Apply").click();
    for (const { row, column, digit } of eliminations) {
      assert.doesNotMatch(
        await cell(page, row, column).getAttribute("aria-label"),
        new RegExp(`notes.*${digit}`),
      );
    }
  },
);

pageTest("a hint keeps what it rules out, even in a cell with no notes", {}, async (page) => {
  const { link, puzzle } = pastTheSingles();
  const [step] = sudoku.hint(puzzle).steps;
  const [{ row, column, digit }] = step.eliminations;
  await page.goto(link);
  await page.getByRole("grid").waitFor();
  assert.equal(await showStep(page), step.text);
  await button(page, "Apply").click();
  assert.match(
    await cell(page, row, column).getAttribute("aria-label"),
    new RegExp(`notes [^${digit}]+$`),
  );
  await page.keyboard.press("Escape");
  assert.notEqual(await showStep(page), step.text);
});

pageTest(
  "notes that leave out the right digit are a mistake",
  storage(site.url, version1),
  async (page) => {
    await page.goto("#sudoku");
    await button(page, "Hint").click();
    await page.getByText("Row 1, column 1: the notes leave out the right digit.").waitFor();
    await cell(page, 1, 1).click();
    await page.keyboard.press("Shift+Digit4");
    await page.getByLabel("blank, notes 7, mistake").waitFor();
    await button(page, "Erase it").click();
    assert.match(await showStep(page), /Put 1 in r1c1/);
  },
);

pageTest("a 6x6 has its levels, and hints without notes lead to its solution", {}, async (page) => {
  await startGame(page, "sudoku", ["Extreme", "6×6"], "1");
  const puzzle = command("sudoku generate --size 6 --level expert --seed 1").trim();
  assert.equal(await digitsOn(page), puzzle);
  await followHints(page);
  assert.equal(await digitsOn(page), command("sudoku solve --box 2x3", puzzle).trim());
  assert.equal(await page.getByLabel("notes").count(), 0);
});

const damaged = {
  "games/cut": JSON.stringify(version1["games/sudoku"]).slice(0, 90),
  "games/no-puzzle": JSON.stringify({
    ...version1["games/nonogram"],
    puzzle: { ...version1["games/nonogram"].puzzle, rows: [[99]] },
  }),
  drawing: '{"version":1,"cells":7}',
};
const later = '{"version":2}';

pageTest(
  "damaged records are set aside, and later ones left",
  storage(site.url, { ...damaged, "games/later": later }),
  async (page) => {
    await page.goto("#nonogram");
    await cell(page, 1, 1).click();
    assert.equal(await page.getByText("has been set aside").count(), 3);
    const records = await stored(page);
    const kept = Object.keys(records).filter((key) => key.startsWith("gridwright/damaged/"));
    assert.deepEqual(kept.map((key) => records[key]).sort(), Object.values(damaged).sort());
    assert.equal(records["gridwright/games/later"], later);
    await page
      .getByRole("alert")
      .locator(".notice", { hasText: "drawing" })
      .getByRole("button", { name: "Dismiss" })
      .click();
    await page.reload();
    await page.getByRole("grid").waitFor();
    assert.equal(await button(page, "Download it").count(), 2);
  },
);

pageTest(
  "bad input leaves the game alone, and a link keeps it",
  storage(site.url, version1),
  async (page) => {
    await page.goto("#sudoku");
    const game = await boardOn(page);
    await hand(page, "paste", example("house.non").replace("2,1", "2,x"));
    await page
      .getByRole("alert")
      .getByText(/^Line 6: /)
      .waitFor();
    await hand(page, "drop", { name: "a.png", type: "image/png", bytes: [1, 2, 3] });
    await page.getByRole("alert").getByText("a.png: this browser cannot read").waitFor();
    await page.goto("#v=1&sudoku=123");
    await page
      .getByRole("alert")
      .getByText(/could not be opened.*81/)
      .waitFor();
    assert.equal(await boardOn(page), game);

    const title = "<img src=x onerror=alert(1)>";
    await page.goto(`#v=1&title=${encodeURIComponent(title)}&box=2x2&sudoku=1034341221434320`);
    await heading(page, title).waitFor();
    assert.equal(await boardOn(page), "1.34/3412/2143/432.");
    await button(page, "New game").click();
    await button(page, "Continue").click();
    assert.equal(await boardOn(page), game);
  },
);

pageTest(
  "a second tab follows the game and the drawing",
  storage(site.url, version1),
  async (page) => {
    const other = await page.context().newPage();
    await other.goto("#nonogram");
    await other.getByRole("grid").waitFor();
    await page.goto("#nonogram");
    await cell(page, 5, 5).click({ button: "right" });
    await other.getByLabel("Row 5, column 5: empty").waitFor();
    await other.evaluate(() => {
      const key = "gridwright/games/nonogram";
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), seconds: 600 });
    });
    await page
      .getByRole("timer")
      .getByText(/^10:\d\d$/)
      .waitFor();
    assert.ok(await button(page, "Undo").isEnabled(), "a saved clock leaves the history alone");
    await Promise.all([page.goto("#design"), other.goto("#design")]);
    await page.getByLabel("Title").fill("Banner");
    await heading(other, "Banner").waitFor();
  },
);
