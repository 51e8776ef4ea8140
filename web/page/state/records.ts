// Version 1 of what is stored. It must open for ever, so a change here needs a new version.

import * as v from "valibot";
import { differences, isPlayable, sizeOf, sizeOfBoard, largestPlayable } from "./board";
import { blankOf, startOf } from "./position";
import { symbolsOf } from "./sudoku";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const side = v.pipe(count, v.minValue(1), v.maxValue(largestPlayable));
const boxSide = v.pipe(count, v.minValue(2), v.maxValue(12));
const text = v.optional(v.string());
const board = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^[.?#1-9A-Pa-z]{1,100}$/))),
  v.minLength(1),
  v.maxLength(largestPlayable),
  v.check((rows) => rows.every((row) => row.length === rows[0]?.length)),
);
const palette = v.record(
  v.pipe(v.string(), v.regex(/^[a-z]$/)),
  v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/)),
);

const sudoku = v.object({
  kind: v.literal("sudoku"),
  puzzle: v.string(),
  box_height: boxSide,
  box_width: boxSide,
  title: text,
  author: text,
});

const nonogram = v.object({
  kind: v.literal("nonogram"),
  width: side,
  height: side,
  rows: v.array(v.array(count)),
  columns: v.array(v.array(count)),
  palette: v.optional(palette),
  row_colours: v.optional(v.array(v.string())),
  column_colours: v.optional(v.array(v.string())),
  givens: v.optional(board),
  title: text,
  author: text,
  copyright: text,
  licence: text,
});

/** Parsing with it drops whatever a saved game does not keep, such as the solution. */
export const puzzleRecord = v.variant("kind", [sudoku, nonogram]);

export const gameRecord = v.pipe(
  v.object({
    puzzle: puzzleRecord,
    level: text,
    seed: text,
    cells: board,
    marks: v.record(v.pipe(v.string(), v.digits()), v.optional(v.string())),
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

/** The Sudoku in the Solve view's grid. Its givens may clash. */
export const gridRecord = v.pipe(
  sudoku,
  v.check((grid) => {
    const symbols = symbolsOf(grid);
    return (
      symbols.length === sizeOf(grid).width &&
      grid.puzzle.length === symbols.length ** 2 &&
      Array.from(grid.puzzle).every((symbol) => symbol === "." || symbols.includes(symbol))
    );
  }),
);

export const drawingRecord = v.pipe(
  v.object({
    title: v.string(),
    cells: board,
    palette: v.optional(palette),
    author: text,
    copyright: text,
    licence: text,
  }),
  v.check(({ cells, palette = { "#": "" } }) =>
    Array.from(cells.join("")).every((symbol) => symbol === "." || symbol in palette),
  ),
);

export type DrawingRecord = v.InferOutput<typeof drawingRecord>;
