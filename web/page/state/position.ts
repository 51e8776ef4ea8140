import type { Board, Puzzle } from "gridwright";
import type { Step } from "../engine/puzzles";
import { write, type Spot } from "./board";
import { givenMarksOf, givensOf, sharesHouse, type Marks } from "./sudoku";

/** What a player has written. A Sudoku's blank is `.`, and a nonogram's undecided cell `?`. */
export interface Position {
  readonly cells: Board;
  readonly marks: Marks;
}

export function blankOf(puzzle: Puzzle): string {
  return puzzle.kind === "sudoku" ? "." : "?";
}

export function startOf(puzzle: Puzzle): Position {
  return puzzle.kind === "sudoku"
    ? { cells: givensOf(puzzle), marks: givenMarksOf(puzzle) }
    : { cells: puzzle.givens ?? puzzle.rows.map(() => "?".repeat(puzzle.width)), marks: {} };
}

/** A placed digit also leaves the pencil marks of its row, column and box. */
export function place(puzzle: Puzzle, position: Position, spots: readonly Spot[]): Position {
  const cells = write(position.cells, spots);
  if (cells === position.cells) {
    return position;
  }
  const side = cells.length;
  const marks = { ...position.marks };
  for (const [key, symbols = ""] of Object.entries(marks)) {
    const point = { x: Number(key) % side, y: Math.floor(Number(key) / side) };
    marks[Number(key)] = spots
      .filter((spot) => puzzle.kind === "sudoku" && sharesHouse(puzzle, spot, point))
      .reduce((left, spot) => left.replace(spot.symbol, ""), symbols);
  }
  return { cells, marks };
}

export function setMark(position: Position, spot: Spot, isOn: boolean): Position {
  const key = spot.y * position.cells.length + spot.x;
  const before = position.marks[key] ?? "";
  if (before.includes(spot.symbol) === isOn) {
    return position;
  }
  const after = isOn
    ? Array.from(before + spot.symbol)
        .sort()
        .join("")
    : before.replace(spot.symbol, "");
  return { ...position, marks: { ...position.marks, [key]: after } };
}

export function afterSteps(puzzle: Puzzle, position: Position, steps: readonly Step[]): Position {
  const placed = place(
    puzzle,
    position,
    steps.flatMap((step) => step.placements),
  );
  return steps
    .flatMap((step) => step.eliminations)
    .reduce((next, spot) => setMark(next, spot, false), placed);
}
