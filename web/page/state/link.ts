// A puzzle in the fragment of an address, which no server sees. Version 1 must open for ever.

import type { Puzzle } from "gridwright";
import type { Engine } from "../engine/connection";
import { withoutAnswers } from "./board";
import { Refusal } from "./notices";
import { isVariant } from "./sudoku";

export function isLink(fragment: string): boolean {
  return fragment.includes("=");
}

/** Chat programs cut dots off the end of an address, so a blank is spelt 0. */
async function fieldsOf(engine: Engine, puzzle: Puzzle): Promise<Record<string, string>> {
  if (puzzle.kind === "sudoku" && isVariant(puzzle)) {
    const { kind, box_height, box_width, rules, side, regions, constraints } = puzzle;
    const bare = {
      kind,
      puzzle: puzzle.puzzle,
      box_height,
      box_width,
      rules,
      side,
      regions,
      constraints,
    };
    return { variant: (await engine.sudoku.toText(bare, "json")).trim() };
  }
  if (puzzle.kind === "sudoku") {
    const box = `${puzzle.box_height}x${puzzle.box_width}`;
    return { box, sudoku: puzzle.puzzle.replaceAll(".", "0") };
  }
  const { palette, ink, background, copyright, licence } = puzzle;
  const needsMore = palette ?? ink ?? background ?? copyright ?? licence;
  const clues = {
    ...withoutAnswers(puzzle),
    title: undefined,
    author: undefined,
    description: undefined,
  };
  return { nonogram: (await engine.nonogram.toText(clues, needsMore ? "non" : "pattern")).trim() };
}

export async function linkTo(engine: Engine, puzzle: Puzzle): Promise<string> {
  const { title, author } = puzzle;
  const fields = Object.entries({ v: "1", title, author, ...(await fieldsOf(engine, puzzle)) });
  const url = new URL(location.href);
  url.hash = new URLSearchParams(fields.flatMap(([name, value]) => (value ? [[name, value]] : [])))
    .toString()
    .replace(/%(2F|3A|2C)/g, decodeURIComponent);
  return url.href;
}

export async function puzzleIn(engine: Engine, fragment: string): Promise<Puzzle> {
  const fields = new URLSearchParams(fragment);
  if (fields.get("v") !== "1") {
    throw new Refusal("It is not of version 1, the only one that this page knows.");
  }
  const details = Object.fromEntries(
    [...fields].filter(([name]) => name === "title" || name === "author"),
  );
  const [sudoku, nonogram] = [fields.get("sudoku"), fields.get("nonogram")];
  if (nonogram !== null) {
    return { ...(await engine.nonogram.parse(nonogram)), ...details };
  }
  const variant = fields.get("variant");
  if (variant !== null) {
    return { ...(await engine.sudoku.parse(variant, { format: "json" })), ...details };
  }
  if (fields.has("rules") || fields.has("regions")) {
    throw new Refusal("It has rules, in a form that this page does not write.");
  }
  const box = /^(\d+)x(\d+)$/.exec(fields.get("box") ?? "3x3");
  if (sudoku === null || !box) {
    throw new Refusal("It holds no puzzle.");
  }
  const puzzle: Puzzle = {
    kind: "sudoku",
    puzzle: sudoku.toUpperCase().replaceAll("0", "."),
    box_height: Number(box[1]),
    box_width: Number(box[2]),
    ...details,
  };
  // This throws if the cells do not fit the boxes, or clash.
  await engine.sudoku.candidates(puzzle);
  return puzzle;
}
