// Version 1 of what is stored. It must open for ever, so it may only gain what is optional.

import type { Sudoku } from "gridwright";
import * as v from "valibot";
import { differences, isPlayable, sizeOf, sizeOfBoard, largestPlayable } from "./board";
import { blankOf, startOf } from "./position";
import { symbolsOf } from "./sudoku";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const side = v.pipe(count, v.minValue(1), v.maxValue(1000));
const boxSide = v.pipe(count, v.minValue(1), v.maxValue(25));
const text = v.optional(v.string());
const anyBoard = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^[.?#1-9A-Pa-z]+$/))),
  v.minLength(1),
  v.check((rows) => rows.every((row) => row.length === rows[0]?.length)),
);
const board = v.pipe(
  anyBoard,
  v.check((rows) => Math.max(rows.length, sizeOfBoard(rows).width) <= largestPlayable),
);
const marks = v.record(v.pipe(v.string(), v.digits()), text);
const colour = v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/));
const colouring = {
  palette: v.optional(v.record(v.pipe(v.string(), v.regex(/^[a-z]$/)), colour)),
  ink: v.optional(colour),
  background: v.optional(colour),
};

const sudoku = v.object({
  kind: v.literal("sudoku"),
  puzzle: v.string(),
  box_height: boxSide,
  box_width: boxSide,
  rules: v.optional(v.array(v.string())),
  regions: text,
  side: v.optional(side),
  constraints: v.optional(
    v.array(
      v.object({
        kind: v.string(),
        cells: v.array(v.string()),
        values: v.optional(v.array(v.number())),
      }),
    ),
  ),
  title: text,
  author: text,
  description: text,
  comment: text,
  date: text,
  origin: text,
  level: text,
  url: text,
});

const nonogram = v.object({
  kind: v.literal("nonogram"),
  width: side,
  height: side,
  rows: v.array(v.array(count)),
  columns: v.array(v.array(count)),
  ...colouring,
  row_colours: v.optional(v.array(v.string())),
  column_colours: v.optional(v.array(v.string())),
  givens: v.optional(anyBoard),
  title: text,
  author: text,
  copyright: text,
  licence: text,
  catalogue: text,
  description: text,
});

/** Parsing with it drops whatever a saved game does not keep, such as the solution. */
export const puzzleRecord = v.variant("kind", [sudoku, nonogram]);

export const positionRecord = v.object({
  cells: board,
  marks,
  struck: v.optional(marks),
  corners: v.optional(marks),
});

export const gameRecord = v.pipe(
  v.object({
    puzzle: puzzleRecord,
    level: text,
    seed: text,
    ...positionRecord.entries,
    solved: v.boolean(),
    seconds: count,
    hints: count,
    /** In milliseconds since 1970. */
    updated: count,
  }),
  v.check(({ puzzle, cells }) => {
    const [size, { width, height }] = [sizeOf(puzzle), sizeOfBoard(cells)];
    return (
      isPlayable(puzzle) &&
      size.width === width &&
      size.height === height &&
      differences(startOf(puzzle).cells, cells).every(({ symbol }) => symbol === blankOf(puzzle))
    );
  }),
);

export type GameRecord = v.InferOutput<typeof gameRecord>;

function hasFittingCells(grid: Sudoku): boolean {
  const symbols = symbolsOf(grid);
  return (
    symbols.length === sizeOf(grid).width &&
    [symbols.length ** 2, symbols.length ** 3].includes(grid.puzzle.length) &&
    Array.from(grid.puzzle).every((symbol) => symbol === "." || symbols.includes(symbol))
  );
}

/** Whether it is as a file, a text or a link has it, with nothing typed over it. */
const copied = v.optional(v.boolean());

/** The puzzle in the Solve view. A Sudoku's givens may clash. */
export const gridRecord = v.pipe(
  v.variant("kind", [
    v.object({ ...sudoku.entries, copied }),
    v.object({
      ...nonogram.entries,
      solution: v.optional(anyBoard),
      saved: v.optional(anyBoard),
      copied,
    }),
  ]),
  v.check((grid) =>
    grid.kind === "sudoku" ? hasFittingCells(grid) : grid.rows.length === grid.height,
  ),
);

/** The Solve view's fields. */
export const textRecord = v.object({
  text: v.string(),
  rows: v.optional(v.string(), ""),
  columns: v.optional(v.string(), ""),
});

/** The Sudoku in Design. Its givens may clash. */
export const settingRecord = v.pipe(
  sudoku,
  v.check((grid) => hasFittingCells(grid)),
);

export const drawingRecord = v.pipe(
  v.object({
    title: v.string(),
    cells: board,
    ...colouring,
    author: text,
    copyright: text,
    licence: text,
  }),
  v.check(({ cells, palette = { "#": "" } }) =>
    Array.from(cells.join("")).every((symbol) => symbol === "." || symbol in palette),
  ),
);

export type DrawingRecord = v.InferOutput<typeof drawingRecord>;
