// What a digit's key does to the selected cells of a Sudoku.

import type { Sudoku } from "gridwright";
import { at, type Point } from "../state/board";
import { clearMarks, marksAt, place, setMark, type Position } from "../state/position";

/** Where a digit goes. Only `marks` are taken for a cell's candidates. */
export type Mode = "digits" | "marks" | "corners";

interface Entry {
  position: Position;
  /** For a screen reader. */
  words: string;
}

/** The symbol goes into all of the cells, or out of them if all have it. `.` erases. */
export function entered(
  puzzle: Sudoku,
  position: Position,
  points: readonly Point[],
  symbol: string,
  mode: Mode,
): Entry {
  const written = (digit: string, cells = points): Position =>
    place(
      puzzle,
      position,
      cells.map((point) => ({ ...point, symbol: digit })),
    );
  const blanks = points.filter((point) => at(position.cells, point) === ".");
  if (symbol === "." && blanks.length === points.length) {
    const bare = points.reduce((next, point) => clearMarks(next, point, "corners"), position);
    return {
      position: points.reduce((next, point) => clearMarks(next, point), bare),
      words: "Erased",
    };
  }
  if (symbol === "." || mode === "digits") {
    const next = points.every((point) => at(position.cells, point) === symbol) ? "." : symbol;
    return { position: written(next), words: next === "." ? "Erased" : next };
  }
  // A note takes the place of a digit only in a cell that is chosen alone.
  const cells = points.length === 1 ? points : blanks;
  const isOn =
    blanks.length === 0 || cells.some((point) => !marksAt(position, point, mode).includes(symbol));
  return {
    position: cells.reduce(
      (next, point) => setMark(next, { ...point, symbol }, isOn, mode),
      written(".", cells),
    ),
    words: `Note ${symbol} ${isOn ? "on" : "off"}`,
  };
}
