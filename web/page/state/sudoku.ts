// How a Sudoku's strings become rows and pencil marks.

import type { Board, Puzzle, Sudoku } from "gridwright";
import { at, boardOf, range, sizeOf, spotsWhere, write, type Point, type Spot } from "./board";

export const digitSymbols = "123456789ABCDEFGHIJKLMNOP";

/** The symbols that are pencilled in a cell, by its place in row order. */
export type Marks = Readonly<Partial<Record<number, string>>>;

/** Its boxes are as near to square as can be. A prime side has none, so they are those of a row. */
export function emptyGrid(side: number): Sudoku {
  const height = [5, 4, 3, 2].find((rows) => rows ** 2 <= side && side % rows === 0) ?? 1;
  return {
    kind: "sudoku",
    puzzle: ".".repeat(side ** 2),
    box_height: height,
    box_width: side / height,
  };
}

export function symbolsOf(puzzle: Sudoku): string {
  return digitSymbols.slice(0, sizeOf(puzzle).width);
}

export function rowsOf(text: string, width: number): Board {
  return range(text.length / width).map((y) => text.slice(y * width, (y + 1) * width));
}

export function hasPencilMarks(puzzle: Sudoku): boolean {
  return puzzle.puzzle.length > sizeOf(puzzle).width ** 2;
}

export function isVariant({ rules = [], regions, constraints = [] }: Sudoku): boolean {
  return regions !== undefined || rules.length + constraints.length > 0;
}

export function isBlank(puzzle: Puzzle): boolean {
  return puzzle.kind === "sudoku" && !isVariant(puzzle) && /^\.*$/.test(puzzle.puzzle);
}

function candidatesAt(pencilMarks: string, side: number, { x, y }: Point): string {
  const start = (y * side + x) * side;
  return pencilMarks.slice(start, start + side).replaceAll(".", "");
}

/** Those of the blank cells. */
export function marksOf(pencilMarks: string, cells: Board): Marks {
  const side = cells.length;
  return Object.fromEntries(
    spotsWhere(cells, ({ symbol }) => symbol === ".").map((spot) => [
      spot.y * side + spot.x,
      candidatesAt(pencilMarks, side, spot),
    ]),
  );
}

export function givensOf(puzzle: Sudoku): Board {
  const size = sizeOf(puzzle);
  if (!hasPencilMarks(puzzle)) {
    return rowsOf(puzzle.puzzle, size.width);
  }
  return boardOf(size, (point) => {
    const candidates = candidatesAt(puzzle.puzzle, size.width, point);
    return candidates.length === 1 ? candidates : ".";
  });
}

/** For a puzzle with no pencil marks. `.` erases. Any change drops its file's level. */
export function withGivens(puzzle: Sudoku, points: readonly Point[], symbol: string): Sudoku {
  const spots = points.map((point) => ({ ...point, symbol }));
  const cells = write(givensOf(puzzle), spots).join("");
  return cells === puzzle.puzzle ? puzzle : { ...puzzle, puzzle: cells, level: undefined };
}

export function givenSpotsOf(puzzle: Sudoku): Spot[] {
  return spotsWhere(givensOf(puzzle), ({ symbol }) => symbol !== ".");
}

/** The pencil marks that are a part of the puzzle. */
export function givenMarksOf(puzzle: Sudoku): Marks {
  return hasPencilMarks(puzzle) ? marksOf(puzzle.puzzle, givensOf(puzzle)) : {};
}

export function isGiven(givens: Board, point: Point): boolean {
  return at(givens, point) !== ".";
}

/** From 0, in row order. */
export function boxOf({ box_height, box_width }: Sudoku, { x, y }: Point): number {
  return Math.floor(y / box_height) * box_height + Math.floor(x / box_width);
}
