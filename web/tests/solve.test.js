import assert from "node:assert/strict";
import { button, cell, choose, heading, phone, tap } from "./browser.js";
import { command, commandJson, example } from "./command.js";
import { assertAccessible, boardOn, digitsOn, downloadBy, hand, pageTest } from "./visit.js";

pageTest(
  "a pasted file is solved, rated and explained",
  { permissions: ["clipboard-write"] },
  async (page) => {
    const text = example("puzzle.sdk");
    const [{ rating, steps }] = commandJson("sudoku explain", text);
    await page.goto("#solve");
    await page.getByLabel("Puzzle as text").click();
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("Control+v");
    await heading(page, "Exactly one solution").waitFor();
    await page.getByText(rating.toFixed(1), { exact: true }).waitFor();
    const solution = command("sudoku solve", text).trim();
    await choose(page, "Solution");
    assert.equal(await digitsOn(page), solution);

    await page.getByLabel("Puzzle as text").fill(text.replace(/[\d.]\s*$/, ""));
    await button(page, "Solve the text").click();
    await page
      .getByRole("alert")
      .getByText(/^Line \d+: /)
      .waitFor();
    assert.equal(await digitsOn(page), solution);

    await choose(page, "Steps");
    await button(page, "Next step").click();
    assert.equal(await page.getByLabel("Reason", { exact: true }).textContent(), steps[1].text);
    const [{ row, column, digit }] = steps[1].placements;
    assert.match(
      await cell(page, row, column).getAttribute("aria-label"),
      new RegExp(`follows: ${digit}`),
    );
    await assertAccessible(page);
  },
);

pageTest(
  "a dropped file shows each verdict, and a grid can be typed",
  { ...phone, colorScheme: "dark" },
  async (page) => {
    await page.goto("#solve");
    await cell(page, 1, 1).click();
    await page.keyboard.type("55");
    await heading(page, "The givens clash").waitFor();
    await page.keyboard.press("Backspace");
    await page.keyboard.press("6");
    await heading(page, "More than one solution").waitFor();
    await page.reload();
    await heading(page, "More than one solution").waitFor();
    assert.match(await digitsOn(page), /^56\.{79}$/);

    await hand(page, "drop", { name: "three.txt", bytes: Buffer.from(example("three.txt")) });
    await button(page, "Next puzzle").click();
    await choose(page, "Solution 1");
    await page.getByLabel("solutions differ").first().waitFor();
    const { solution, other } = commandJson("sudoku solve", example("three.txt"))[1];
    assert.equal(
      await page.getByLabel("solutions differ").count(),
      [...solution].filter((digit, index) => digit !== other[index]).length,
    );
    await choose(page, "Solution 2");
    assert.equal(await digitsOn(page), other);
    await assertAccessible(page);
    await button(page, "Next puzzle").click();
    await heading(page, "No solution").waitFor();
  },
);

pageTest("a grid is typed as one text, and its typo is pointed out", {}, async (page) => {
  const typo = "531070000600195000098000060800060003400803001700020006060000280000419005000080079";
  await page.goto("#solve");
  await cell(page, 1, 1).click();
  await page.keyboard.type(typo);
  await page.getByText(/may be a typo/).waitFor();
  assert.equal(await page.getByLabel("Row 1, column 3: 1, given, suspect").count(), 1);
  assert.ok((await page.getByLabel("suspect").count()) < 12);
});

pageTest("a nonogram is typed as rows and columns", phone, async (page) => {
  await page.goto("#solve");
  await page.getByLabel("Puzzle as text").fill("2\n1 1\n3\n\n1\n");
  await tap(button(page, "Solve the text"));
  await page.getByText("type its rows and columns below").waitFor();
  await page.getByLabel("Rows, from the top").fill("1, 1\n3\n");
  await page.getByLabel("Columns, from the left").fill("2\nl\n2");
  await page.getByText("2 rows, 5 filled").waitFor();
  await page.getByText("Column 2 must be numbers").waitFor();
  await page.getByLabel("Columns, from the left").fill("2\n2\n2");
  await tap(button(page, "Solve the clues"));
  await page
    .getByRole("alert")
    .getByText(/5.*6|6.*5/)
    .waitFor();
  await assertAccessible(page);
  await page.reload();
  await page.getByLabel("Columns, from the left").fill("2\n1\n2");
  await tap(button(page, "Solve the clues"));
  await heading(page, "Exactly one solution").waitFor();
  await choose(page, "Solution");
  assert.equal(await boardOn(page), "#.#/###");
});

pageTest("Next puzzle keeps its place, and an edit keeps the file", phone, async (page) => {
  await page.goto("#solve");
  await hand(page, "paste", "Dear all");
  await page.getByText(/found no Sudoku/i).waitFor();
  await hand(page, "drop", { name: "three.txt", bytes: Buffer.from(example("three.txt")) });
  await heading(page, "Exactly one solution").waitFor();
  assert.equal(await page.getByText(/found no Sudoku/i).count(), 0);
  const place = await button(page, "Next puzzle").boundingBox();
  await tap(button(page, "Next puzzle"));
  await heading(page, "More than one solution").waitFor();
  assert.deepEqual(await button(page, "Next puzzle").boundingBox(), place);
  await tap(button(page, "Share"));
  await heading(page, "It has more than one solution").waitFor();
  await page.keyboard.press("Escape");
  await tap(page.getByRole("button", { name: /^9,/ }));
  await tap(button(page, "Next puzzle"));
  await page.getByText("Puzzle 3 of 3").waitFor();
});

pageTest("a cancelled rating can be taken up again", {}, async (page) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.path?.[1] !== "explain" || window.rates) {
        postMessage.call(this, message);
      }
    };
  });
  await page.goto("#solve");
  await hand(page, "paste", example("puzzle.sdk"));
  await page.getByText("Rating…").waitFor();
  await button(page, "Cancel").click();
  await page.evaluate(() => (window.rates = true));
  await button(page, "Rate it").click();
  await page.getByText("Effort").waitFor();
});

pageTest("a puzzle leaves as a file, a picture, a print and a link", {}, async (page) => {
  await page.goto("#solve");
  await hand(page, "paste", example("house.non"));
  await heading(page, "Exactly one solution").waitFor();
  const [{ solution }] = commandJson("nonogram solve", example("house.non"));
  await choose(page, "Solution");
  assert.equal(await boardOn(page), solution.join("/"));

  await button(page, "Share").click();
  await page.getByRole("img", { name: "as it will be printed" }).waitFor();
  await assertAccessible(page);
  assert.deepEqual(await downloadBy(page, "Download"), [
    "house.non",
    command("nonogram convert", example("house.non")),
  ]);
  assert.match(
    (await downloadBy(page, "Save as SVG")).join(),
    /^house\.svg,[^]*<svg[^]*House \(easy\)/,
  );
  const printed = page.evaluate(() => new Promise((resolve) => (window.print = resolve)));
  await button(page, "Print").click();
  await printed;
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(
    [await page.locator(".sheet").isVisible(), await page.locator("#app").isVisible()],
    [true, false],
  );
  await page.emulateMedia({ media: "screen" });

  const link = await page.getByLabel("Link to this puzzle").inputValue();
  const friend = await page.context().newPage();
  await friend.goto(link);
  await heading(friend, "House").waitFor();
  await friend.getByText("10 × 8 · Easy").waitFor();
  await friend.emulateMedia({ media: "print" });
  assert.equal(await friend.locator("header").isVisible(), false);
  await friend.emulateMedia({ media: "screen" });
  await button(friend, "Hint").waitFor();
  assert.equal(
    new URL(link).hash,
    "#v=1&title=House&nonogram=10x8:1/5/3.1/4.1/8/8/5/6/5/1/2.1/5/6/8/10/1.5/1.2.1/5.1",
  );
});

pageTest("a hard puzzle can be cancelled", {}, async (page) => {
  await page.goto("#solve");
  await hand(
    page,
    "paste",
    command("nonogram generate --any --no-cluster --fill 0.35 --size 70x70 --seed 1"),
  );
  await page.getByText("Solving…").waitFor();
  await page.locator(".activity button").click();
  await page.getByText("Stopped before a verdict").waitFor();
  await hand(page, "paste", example("puzzle.sdk"));
  await page.getByText("Exactly one solution").waitFor();
});
