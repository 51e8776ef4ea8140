// The screen shows what is so, and gives no answer away unasked.

import assert from "node:assert/strict";
import { button, cell, choose, heading, phone, storage } from "./browser.js";
import { command, commandJson, example, fixture, hardSudoku, pastTheSingles } from "./command.js";
import {
  assertAccessible,
  digitsOn,
  downloadBy,
  hand,
  pageTest,
  pictureFile,
  site,
} from "./visit.js";

const hardNonogram =
  "10x10:2.3/1.3.3/2/1.1.2/2.2/3.1.1/3.4/2.4/2.4/2.1/1.5/7/2.3/2/1.3/1.3/2.5/5.3/4.1.1/";
const textFile = (name, text) => ({ name, bytes: Buffer.from(text) });
const labelOf = (page, row, column) => cell(page, row, column).getAttribute("aria-label");

async function fillNotes(page) {
  await button(page, "Fill notes").click();
  await page.getByLabel("blank, notes").first().waitFor();
}

pageTest("a contradiction's cell is drawn as it turns out", {}, async (page) => {
  const [{ steps }] = commandJson("nonogram explain", hardNonogram);
  const index = steps.findIndex(({ supposed }) => supposed);
  const [{ row, column, cell: symbol }] = steps[index].placements;
  await page.goto("#solve");
  await hand(page, "paste", hardNonogram);
  await choose(page, "Steps");
  await page.getByRole("slider").fill(String(index + 1));
  const classes = (await cell(page, row, column).getAttribute("class")).split(/ +/);
  assert.deepEqual(classes, ["cell", symbol === "#" ? "filled" : "crossed", "placement"]);
});

pageTest("the clues keep their place when the page scrolls", phone, async (page) => {
  await page.goto("#design");
  await heading(page, "Draw, or drop a picture").waitFor();
  await page.evaluate(() => scrollTo(0, 150));
  const { y, height } = await page.locator(".clues.columns").boundingBox();
  assert.ok(y + height <= (await cell(page, 1, 1).boundingBox()).y);
});

pageTest("a note that changes during a hint shows at once", {}, async (page) => {
  const { link, step } = pastTheSingles();
  const [{ row, column, digit }] = step.eliminations;
  await page.goto(link);
  for (const name of ["Hint", "Tell me more", "Show the step"]) {
    await button(page, name).click();
  }
  await cell(page, row, column).click();
  await page.keyboard.press(`Shift+Digit${digit}`);
  assert.match(await labelOf(page, row, column), new RegExp(`blank, notes ${digit}$`));
});

pageTest("a digit that goes gives back the notes that it took", {}, async (page) => {
  const board = () => page.getByRole("grid").ariaSnapshot();
  const eraseMistakes = async () => {
    await button(page, "Check").click();
    await page.getByRole("button", { name: /^Erase (it|them)/ }).click();
  };
  await page.goto(`#v=1&sudoku=${hardSudoku}`);
  await fillNotes(page);
  const before = await board();
  // Both of these see row 1, column 3, and both are wrong.
  const solution = command("sudoku solve", hardSudoku);
  assert.ok(solution[3] !== "8" && solution[10] !== "8");
  for (const place of [
    [1, 4],
    [2, 2],
  ]) {
    await cell(page, ...place).click();
    await page.keyboard.press("8");
  }
  await page.keyboard.press("Delete");
  assert.doesNotMatch(await labelOf(page, 1, 3), /notes.*8/);
  await page.reload();
  await eraseMistakes();
  assert.equal(await board(), before);

  await cell(page, 1, 4).click();
  await page.keyboard.press("8");
  await fillNotes(page);
  await eraseMistakes();
  assert.equal(await board(), before);
});

pageTest("several files make one list, and none is left out without a word", {}, async (page) => {
  await page.goto("#sudoku");
  await hand(
    page,
    "drop",
    textFile("house.non", example("house.non")),
    textFile("letter.txt", "Dear all"),
    await pictureFile(page, "tee.png"),
    textFile("two.txt", `${hardSudoku}\n${`${hardSudoku.slice(2)}\n`.repeat(7)}${hardSudoku}\n`),
  );
  await page.getByText("Puzzle 1 of 3").waitFor();
  await page.getByText("letter.txt: found no").waitFor();
  await heading(page, "7 puzzles could not be read").waitFor();
  await page.getByText("And 2 more.").waitFor();
  await button(page, "Next puzzle").click();
  await page.getByText("From two.txt").waitFor();
  assert.equal(await digitsOn(page), hardSudoku);
  await page.getByText("Not opened yet: tee.png").waitFor();
  await button(page, "Open the next").click();
  await heading(page, "Draw from a picture").waitFor();
});

const tallBoxes = "....3.6.51.............4...2...4..56";

pageTest("the page's own link opens whole when it is pasted", {}, async (page) => {
  const flag =
    'title "Flag & co"\ncolor a #ff0000\ncolor b #0000ff\nrows\n1a,1b\ncolumns\n1a\n1b\n';
  for (const fields of [
    { title: "Tall / thin", box: "3x2", sudoku: tallBoxes.replaceAll(".", "0") },
    { title: "Hard one", nonogram: hardNonogram },
    { title: "Flag & co", nonogram: flag },
  ]) {
    await page.goto(`#v=1&${new URLSearchParams(fields)}`);
    await heading(page, fields.title).waitFor();
    const board = await page.locator(".board").textContent();
    await button(page, "Share").click();
    await page.getByRole("img", { name: "as it will be printed" }).waitFor();
    const link = await page.getByLabel("Link to this puzzle").inputValue();
    await button(page, "Close").click();
    await hand(page, "paste", link);
    await heading(page, "Exactly one solution").waitFor();
    await heading(page, fields.title).waitFor();
    assert.equal(await page.locator(".board").textContent(), board);
  }
});

pageTest("what a file leaves in doubt is said, and can be chosen", {}, async (page) => {
  await page.goto("#solve");
  const bytes = Buffer.from(`#DBob\x92s\n${hardSudoku.replace(/.{9}/g, "$&\n")}`, "latin1");
  await hand(page, "drop", { name: "bob.sdk", bytes });
  await page.getByText("not UTF-8; choose its encoding").waitFor();
  assert.equal(await digitsOn(page), hardSudoku);
  await page.getByLabel("Encoding").selectOption("windows-1252");
  await heading(page, "Bob’s").waitFor();

  await hand(page, "paste", tallBoxes);
  await page.getByLabel("Boxes").selectOption("3x2");
  await heading(page, "Exactly one solution").waitFor();

  await hand(page, "paste", "2 2\n2\n1\n1\n2\n");
  await page.getByLabel("Format").selectOption("nin");
  await page.getByText("Row clue 2. Column clue 1.").waitFor({ state: "attached" });
  assert.doesNotMatch(await page.locator(".panel").textContent(), /--/);
  await assertAccessible(page);
});

pageTest("a background and a lone colour are drawn, saved and shared", {}, async (page) => {
  const colours = { ink: "#ff0000", background: "#000040" };
  const colourOf = (selector) =>
    page.locator(selector).evaluate((element) => getComputedStyle(element).backgroundColor);
  await page.goto("#solve");
  await hand(page, "paste", JSON.stringify({ ...colours, picture: ["##", "#."] }));
  await button(page, "Edit it").click();
  await page.reload();
  await button(page, "Play it").click();
  await button(page, "Hint").waitFor();
  await cell(page, 1, 1).click();
  await page.reload();
  assert.deepEqual(
    [await colourOf("#r1c1"), await colourOf(".field-of-play")],
    ["rgb(255, 0, 0)", "rgb(0, 0, 64)"],
  );
  await button(page, "Share").click();
  const [, file] = await downloadBy(page, "Download");
  const link = await page.getByLabel("Link to this puzzle").inputValue();
  for (const text of [file, link]) {
    const [{ ink, background }] = commandJson("nonogram convert", text);
    assert.deepEqual({ ink, background }, colours);
  }
  await page.getByLabel("Puzzle file").selectOption("pattern");
  await page.getByText("leaves out: ink, background").waitFor();
});

pageTest("a puzzle opens unsolved, however it comes", {}, async (page) => {
  const boardAfter = async (verdict) => {
    await heading(page, verdict).waitFor();
    return digitsOn(page);
  };
  await page.goto("#v=1&nonogram=2x2:1/1/1/1");
  assert.equal(await boardAfter("More than one solution"), "????");
  await hand(page, "paste", hardSudoku);
  assert.equal(await boardAfter("Exactly one solution"), hardSudoku);
  await choose(page, "Solution");
  await page.keyboard.press("Control+z");
  assert.equal(await boardAfter("More than one solution"), "????");
  await choose(page, "Solution 1");
  await hand(page, "drop", textFile("cross.txt", ".#.\n###\n.#.\n"));
  assert.equal(await boardAfter("Exactly one solution"), "?".repeat(9));
});

const { drawing } = JSON.parse(fixture("store-1.json"));

pageTest(
  "the picture leaves only if its box is ticked",
  storage(site.url, { drawing }),
  async (page) => {
    const formats = () =>
      page.getByRole("option").evaluateAll((all) => all.map(({ value }) => value));
    await page.goto("#design");
    await hand(page, "drop", await pictureFile(page, "secret.png"));
    await button(page, "Use it").click();
    await heading(page, /^Fair/).waitFor();
    await button(page, "Share").click();
    const [name, text] = await downloadBy(page, "Download");
    const link = await page.getByLabel("Link to this puzzle").inputValue();
    assert.doesNotMatch(name + text + link, /secret|goal/);
    assert.ok(!(await formats()).includes("pbm"));
    await page.getByLabel("With the picture").check();
    assert.match((await downloadBy(page, "Download"))[1], /goal/);
    assert.ok((await formats()).includes("pbm"));

    await button(page, "Close").click();
    const picture = [".#.", "###", ".#."];
    await hand(page, "paste", JSON.stringify({ picture, saved: picture }));
    await heading(page, "Exactly one solution").waitFor();
    await button(page, "Share").click();
    assert.doesNotMatch((await downloadBy(page, "Download"))[1], /goal|saved/);
  },
);
