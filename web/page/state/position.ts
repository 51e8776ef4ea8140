import type { Board, Puzzle, Sudoku } from "gridwright";
import type { Step } from "../engine/puzzles";
import { at, range, spotsWhere, write, type Point, type Spot } from "./board";
import { sightOf } from "./layout";
import { givenMarksOf, givensOf, isGiven, type Marks } from "./sudoku";

/** What a player has written. A Sudoku's blank is `.`, and a nonogram's undecided cell `?`. */
export interface Position {
  readonly cells: Board;
  readonly marks: Marks;
  /** The pencil marks that placed digits have taken away, and give back when they go. */
  readonly struck?: Marks | undefined;
  /** Reminders, such as a digit's places in a box. Nothing but the player reads or changes them. */
  readonly corners?: Marks | undefined;
}

type Layer = "marks" | "corners";

export function blankOf(puzzle: Puzzle): string {
  return puzzle.kind === "sudoku" ? "." : "?";
}

export function startOf(puzzle: Puzzle): Position {
  return puzzle.kind === "sudoku"
    ? { cells: givensOf(puzzle), marks: givenMarksOf(puzzle) }
    : { cells: puzzle.givens ?? puzzle.rows.map(() => "?".repeat(puzzle.width)), marks: {} };
}

function keyOf({ cells }: Position, { x, y }: Point): number {
  return y * cells.length + x;
}

/** The same marks if nothing changes. */
function withMark(marks: Marks, key: number, symbol: string, isOn: boolean): Marks {
  const before = marks[key] ?? "";
  if (before.includes(symbol) === isOn) {
    return marks;
  }
  const after = isOn ? [...Array.from(before), symbol].sort().join("") : before.replace(symbol, "");
  return { ...marks, [key]: after };
}

function placeDigit(puzzle: Sudoku, position: Position, spot: Spot): Position {
  const cells = write(position.cells, [spot]);
  if (cells === position.cells) {
    return position;
  }
  const gone = at(position.cells, spot);
  const [givens, sees] = [givensOf(puzzle), sightOf(puzzle)];
  const others = spotsWhere(cells, (other) => other.symbol === gone && !isGiven(givens, other));
  let { marks, struck = {} } = position;
  const move = (key: number, symbol: string, isStruck: boolean): void => {
    if ((isStruck ? marks : struck)[key]?.includes(symbol)) {
      marks = withMark(marks, key, symbol, !isStruck);
      struck = withMark(struck, key, symbol, isStruck);
    }
  };
  for (const peer of spotsWhere(cells, (other) => sees(spot, other))) {
    move(keyOf(position, peer), spot.symbol, true);
    if (gone !== "." && !others.some((other) => sees(other, peer))) {
      move(keyOf(position, peer), gone, false);
    }
  }
  return { ...position, cells, marks, struck };
}

/** A digit leaves the pencil marks of the cells that it sees for as long as it stands. */
export function place(puzzle: Puzzle, position: Position, spots: readonly Spot[]): Position {
  if (puzzle.kind === "sudoku") {
    return spots.reduce((next, spot) => placeDigit(puzzle, next, spot), position);
  }
  const cells = write(position.cells, spots);
  return cells === position.cells ? position : { ...position, cells };
}

export function setMark(
  position: Position,
  spot: Spot,
  isOn: boolean,
  layer: Layer = "marks",
): Position {
  const before = position[layer] ?? {};
  const after = withMark(before, keyOf(position, spot), spot.symbol, isOn);
  return after === before ? position : { ...position, [layer]: after };
}

export function marksAt(position: Position, point: Point, layer: Layer = "marks"): string {
  return position[layer]?.[keyOf(position, point)] ?? "";
}

/** The cell's struck marks go too, or one of them could come back alone and look like a single. */
export function clearMarks(position: Position, point: Point, layer: Layer = "marks"): Position {
  const none = { [keyOf(position, point)]: "" };
  const struck = layer === "marks" ? { ...position.struck, ...none } : position.struck;
  return marksAt(position, point, layer)
    ? { ...position, [layer]: { ...position[layer], ...none }, struck }
    : position;
}

/** Each cell's notes as the player left them: with those that digits, right or wrong, have struck. */
export function ownNotes({ cells, marks, struck }: Position): string[] {
  return range(cells.length ** 2).map((key) =>
    marks[key] ? marks[key] + (struck?.[key] ?? "") : "",
  );
}

/** Of each cell's candidates, those that its notes have; or all, if it has no notes. */
export function notedAmong(candidates: Marks, { marks }: Position): Marks {
  const isNoted = (key: string, symbol: string): boolean => {
    const notes = marks[Number(key)];
    return !notes || notes.includes(symbol);
  };
  return Object.fromEntries(
    Object.entries(candidates).map(([key, symbols = ""]) => [
      key,
      Array.from(symbols)
        .filter((symbol) => isNoted(key, symbol))
        .join(""),
    ]),
  );
}

/** Those of the cells that have no notes get theirs from `candidates`. */
export function withNotesAt(
  position: Position,
  points: readonly Point[],
  candidates: Marks,
): Position {
  const keys = points.map((point) => keyOf(position, point)).filter((key) => !position.marks[key]);
  const notes = Object.fromEntries(keys.map((key) => [key, candidates[key]]));
  return { ...position, marks: { ...position.marks, ...notes } };
}

export function isSame(first: Position, second: Position): boolean {
  const textOf = ({ cells, marks, corners }: Position): string =>
    JSON.stringify([cells, marks, corners]);
  return textOf(first) === textOf(second);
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
