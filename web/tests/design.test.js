import assert from "node:assert/strict";
import { button, cell, drag, heading, phone, storage } from "./browser.js";
import { commandJson, example } from "./command.js";
import { assertAccessible, boardOn, hand, pageTest, pictureFile, site, stored } from "./visit.js";

const byLineLogic = (board) =>
  commandJson("nonogram solve --logic-only --from picture", board.replaceAll("/", "\n"))[0];

pageTest("a drawing is judged as it is drawn, repaired and played", {}, async (page) => {
  await page.goto("#design");
  await drag(page, [2, 2], [2, 6]);
  await heading(page, /^Fair/).waitFor();
  await drag(page, [9, 9], [11, 11]);
  await page.getByText("more than one solution").waitFor();
  const drawn = await boardOn(page);
  const open = byLineLogic(drawn).solution.join("").split("?").length - 1;
  assert.equal(await page.getByLabel("out of line logic's reach").count(), open);
  await assertAccessible(page);
  await button(page, "Share").click();
  await heading(page, "It has more than one solution").waitFor();
  await button(page, "Close").click();

  await button(page, "Make it fair").click();
  await heading(page, /^Fair/).waitFor();
  const repaired = await boardOn(page);
  assert.equal(byLineLogic(repaired).status, "unique");
  assert.equal(
    await page.getByLabel("changed").count(),
    [...drawn].filter((symbol, index) => symbol !== repaired[index]).length,
  );
  await button(page, "Undo").click();
  assert.equal(await boardOn(page), drawn);
  await button(page, "Redo").click();

  await page.getByLabel("Title").fill("Stairs");
  await page.reload();
  assert.equal(await boardOn(page), repaired);
  await button(page, "Play it").click();
  await button(page, "Hint").waitFor();
  await heading(page, "Stairs").waitFor();
});

const inSecondColour = {
  version: 1,
  title: "",
  cells: ["b..", ".b.", "..b"],
  palette: { a: "#000000", b: "#ff0000" },
};

pageTest(
  "a repair keeps to the drawing's colours",
  storage(site.url, { drawing: inSecondColour }),
  async (page) => {
    await page.goto("#design");
    await button(page, "Make it fair").click();
    await heading(page, /^Fair/).waitFor();
    assert.match(await boardOn(page), /^[b./]+$/);
    await page.getByLabel("Width").fill("4");
    await button(page, "Add a colour").click();
    await cell(page, 1, 4).click();
    assert.match(await boardOn(page), /^[b.]{3}c\//);
  },
);

pageTest("a dropped picture becomes a drawing", phone, async (page) => {
  await page.goto("#design");
  await hand(page, "drop", await pictureFile(page, "Tee.png"));
  await page.getByRole("slider", { name: "Size" }).fill("5");
  await page.getByText("Size: 5 × 5").waitFor();
  await assertAccessible(page);
  await button(page, "Use it").dblclick();
  await heading(page, /^Fair/).waitFor();
  assert.equal(await boardOn(page), "#####/..#../..#../..#../..#..");
});

pageTest(
  "a replaced drawing comes back by undo, or after a reload",
  storage(site.url, { drawing: { ...inSecondColour, title: "Mine" } }),
  async (page) => {
    await page.goto("#solve");
    await hand(
      page,
      "paste",
      `by "Ann"\ncopyright "2020 Ann"\n${example("house.non").replace(/^(by|copyright) .*\n/gm, "")}`,
    );
    await button(page, "Edit it").click();
    await page.getByLabel("Title").pressSequentially("My ");
    await button(page, "Undo").click();
    assert.equal(await page.getByLabel("Title").inputValue(), "House");
    await button(page, "Undo").click();
    await heading(page, "Mine").waitFor();
    await button(page, "Redo").click();

    await page.reload();
    await page.getByText("by Ann").waitFor();
    assert.equal(JSON.parse((await stored(page))["gridwright/drawing"]).copyright, "2020 Ann");
    await button(page, "Continue").click();
    await heading(page, "Mine").waitFor();
    assert.equal(await boardOn(page), inSecondColour.cells.join("/"));
    await button(page, "Delete House").click();
    await button(page, "Delete").click();
    assert.equal(await heading(page, "Earlier drawings").count(), 0);
  },
);

pageTest("a picture is told by its content, and refused if it is cut off", {}, async (page) => {
  await page.goto("#design");
  for (const name of ["png", "jpeg"]) {
    const bytes = await page.evaluate(async (type) => {
      const pen = new OffscreenCanvas(40, 40).getContext("2d");
      pen.fillStyle = "white";
      pen.fillRect(10, 10, 20, 20);
      return [...new Uint8Array(await (await pen.canvas.convertToBlob({ type })).arrayBuffer())];
    }, `image/${name}`);
    await hand(page, "drop", { name, bytes: bytes.slice(0, -20) });
    await page.getByText(`${name}: the file is cut off`).waitFor();
    await hand(page, "drop", { name, bytes: [...bytes, ...Buffer.from("trailing data")] });
    await button(page, "Use it").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }
});

pageTest(
  "a drawing is scaled, given margins, and put aside for a new one",
  storage(site.url, { drawing: { version: 1, title: "Step", cells: ["#.", "##"] } }),
  async (page) => {
    await page.goto("#design");
    await page.getByLabel("Scale the picture").check();
    await page.getByLabel("Width").fill("4");
    await button(page, "Row above").click();
    await button(page, "Column at left").click();
    assert.equal(await boardOn(page), "...../.##../.####");
    await button(page, "New drawing").click();
    await heading(page, "Design a nonogram").waitFor();
    const year = String(new Date().getFullYear());
    await page
      .getByRole("listitem")
      .filter({ hasText: "5 × 3 · 6 cells" })
      .getByText(year)
      .waitFor();
  },
);

for (const [colour, words] of [
  ["#000008", "Colour A and colour B look alike"],
  ["#ffffff", "Colour B and the background look alike"],
]) {
  const drawing = { version: 1, title: "", cells: ["ab"], palette: { a: "#000000", b: colour } };
  pageTest(`${colour} beside black is not fair`, storage(site.url, { drawing }), async (page) => {
    await page.goto("#design");
    await page.getByText(words).waitFor();
  });
}

pageTest("each picture starts with settings of its own, and a thin one fits", {}, async (page) => {
  await page.goto("#design");
  await hand(page, "drop", await pictureFile(page, "tee.png"));
  await page.getByRole("slider", { name: "Darkness" }).fill("3");
  const bytes = await page.evaluate(async () => {
    const pen = new OffscreenCanvas(30, 4000).getContext("2d");
    pen.fillRect(10, 100, 10, 3800);
    return [...new Uint8Array(await (await pen.canvas.convertToBlob()).arrayBuffer())];
  });
  await hand(page, "drop", { name: "thin.png", bytes });
  await page.getByText("Size: 1 × 30").waitFor();
  assert.notEqual(await page.getByRole("slider", { name: "Darkness" }).inputValue(), "3");
});
