// Playing and setting variant Sudoku.

import assert from "node:assert/strict";
import { button, cell, choose, drag, heading, phone, tap } from "./browser.js";
import { command, commandJson } from "./command.js";
import { followHints, startGame } from "./playing.js";
import { assertAccessible, digitsOn, downloadBy, hand, pageTest, stored } from "./visit.js";

const labelOf = (page, row, column) => cell(page, row, column).getAttribute("aria-label");

for (const [name, size] of [
  ["Killer", 6],
  ["Jigsaw", 7],
  ["Diagonal", 6],
]) {
  pageTest(`${name} is played to its end, and shared whole`, phone, async (page) => {
    const rules = name.toLowerCase();
    const puzzle = command(`sudoku generate --rules ${rules} --size ${size} --level easy --seed 2`);
    await startGame(page, "sudoku", [name, `${size}×${size}`], "2");
    await page.reload();
    await heading(page, `Easy ${rules} Sudoku`).waitFor();
    await page.getByRole("region", { name: "Rules" }).waitFor();
    await assertAccessible(page);
    await followHints(page);
    assert.equal(await digitsOn(page), commandJson("sudoku solve", puzzle)[0].solution);

    await tap(button(page, "Share"));
    await page.getByRole("img", { name: "as it will be printed" }).waitFor();
    const link = await page.getByLabel("Link to this puzzle").inputValue();
    assert.equal(command("sudoku convert", link), puzzle);
    await page.goto(link);
    await button(page, "Hint").waitFor();
    await heading(page, `Easy ${rules} Sudoku`).waitFor();
  });
}

pageTest(
  "several cells take notes and corner marks, and a cage tells its sums",
  {},
  async (page) => {
    const json = command("sudoku generate --rules killer --size 6 --seed 1");
    await page.goto("#solve");
    await hand(page, "paste", command("sudoku convert --to sudokupad", json));
    await button(page, "Play it").click();
    await button(page, "Hint").waitFor();
    await drag(page, [1, 1], [3, 3]);
    assert.equal(await page.getByRole("gridcell", { selected: true }).count(), 3);
    for (const key of ["Shift+ArrowRight", "Shift+Digit4", "Shift+Space", "2", "Shift+Space"]) {
      await page.keyboard.press(key);
    }
    await page.reload();
    await page.getByRole("grid").waitFor();
    assert.equal(await page.getByLabel(/blank, notes 4, corner 2$/).count(), 4);
    await cell(page, 3, 4).click();
    await page.keyboard.press("Delete");
    assert.match(await labelOf(page, 3, 4), /blank$/);

    const { cells, values } = JSON.parse(json).constraints.find(({ cells }) => cells.length === 2);
    const pairs = [1, 2, 3, 4, 5].filter((low) => low < values[0] - low && values[0] - low <= 6);
    await page.locator(`#${cells[0]}`).click();
    await page.getByText("Cage combinations").click();
    assert.equal(
      await page.locator(".combinations").textContent(),
      `${values[0]} in 2 cells: ${pairs.map((low) => `${low}${values[0] - low}`).join(", ")}`,
    );
  },
);

pageTest("a digit leaves the notes on its diagonal", {}, async (page) => {
  const variant = JSON.stringify({ puzzle: ".2343...........", rules: ["diagonal"] });
  await page.goto(`#v=1&${new URLSearchParams({ variant })}`);
  await page.locator(".backdrop").waitFor();
  await cell(page, 3, 3).click();
  await page.keyboard.press("Shift+Digit1");
  assert.match(await labelOf(page, 3, 3), /notes 1$/);
  await cell(page, 1, 1).click();
  await page.keyboard.press("1");
  assert.match(await labelOf(page, 3, 3), /blank$/);
});

pageTest("a Sudoku is set by touch, judged and exported", phone, async (page) => {
  const add = async (kind, cells, value) => {
    for (const place of cells) {
      await tap(cell(page, ...place));
    }
    await page.getByLabel("Clue").selectOption(kind);
    if (value) {
      await page.getByRole("textbox", { name: "Sum" }).fill(value);
    }
    await tap(button(page, "Add"));
  };
  await page.goto("#design");
  await tap(page.getByRole("radio", { name: "A Sudoku" }));
  await choose(page, "4×4");
  await tap(button(page, "Select"));
  await add(
    "killer",
    [
      [1, 1],
      [1, 2],
    ],
    "3",
  );
  await heading(page, "More than one solution").waitFor();
  await tap(button(page, "Candidates"));
  await page.getByLabel("Row 1, column 3: blank, notes 3 4").waitFor();

  await add("white-dot", [
    [4, 1],
    [4, 3],
  ]);
  await page
    .getByRole("alert")
    .getByText(/must share an edge/)
    .waitFor();
  await add("thermo", [
    [4, 3],
    [4, 2],
  ]);
  await add(
    "sandwich",
    [
      [2, 1],
      [2, 2],
    ],
    "0",
  );
  await add(
    "killer",
    [
      [1, 3],
      [1, 4],
    ],
    "4",
  );
  await page.getByText("Not possible: Killer 3 at r1c1 r1c2; Killer 4 at r1c3 r1c4.").waitFor();
  assert.equal(await page.getByLabel("suspect").count(), 4);
  await assertAccessible(page);
  await tap(button(page, "Remove Killer 4 at r1c3 r1c4"));
  await add("region", [
    [1, 1],
    [1, 2],
    [1, 3],
    [2, 1],
  ]);
  await tap(page.getByText("Rules of the whole grid"));
  await button(page, "Back to boxes").waitFor();

  await page.reload();
  await heading(page, /solution/).waitFor();
  await tap(button(page, "Share"));
  const { regions, constraints } = commandJson(
    "sudoku convert",
    (await downloadBy(page, "Download"))[1],
  )[0];
  assert.equal(regions, "AAABABBBCCDDCCDD");
  assert.deepEqual(constraints.map(({ kind, cells }) => `${kind} ${cells.join("")}`).sort(), [
    "killer r1c1r1c2",
    "sandwich r2c1r2c2r2c3r2c4",
    "thermo r4c1r4c2",
  ]);
});

pageTest(
  "a variant's givens may clash while it is set, and a unique one is played",
  {},
  async (page) => {
    await page.goto("#solve");
    await hand(page, "paste", command("sudoku generate --rules killer --size 4 --seed 1"));
    await button(page, "Edit it").click();
    await heading(page, /^One solution, and/).waitFor();
    await drag(page, [1, 1], [1, 2]);
    await page.keyboard.press("1");
    await heading(page, "The givens clash").waitFor();
    await button(page, "Undo").click();
    await page.getByText("Rules of the whole grid").click();
    await page.getByLabel("Anti-king").click();
    await heading(page, "No solution").waitFor();
    await page.getByLabel("Anti-king").click();
    await button(page, "Play it").click();
    await heading(page, "killer Sudoku").waitFor();
  },
);

pageTest(
  "givens that clash in Solve can be edited, and lose their file's level",
  {},
  async (page) => {
    await page.goto("#solve");
    await hand(page, "paste", '{"puzzle":"1.3434122143432.","level":"Fiendish"}');
    await button(page, "Edit it").waitFor();
    await cell(page, 1, 2).click();
    await page.keyboard.press("1");
    await heading(page, "The givens clash").waitFor();
    assert.doesNotMatch((await stored(page))["gridwright/grid"], /Fiendish/);
    await button(page, "Edit it").click();
    await page.waitForURL(/#set/);
    await heading(page, "The givens clash").waitFor();
  },
);
