// The calls that both puzzles have, with boards as rows and cells counted from 0.

import type {
  Board,
  Candidate,
  ChainLink,
  Mark,
  NonogramStep,
  Puzzle,
  Status,
  SudokuStep,
  Wording,
} from "gridwright";
import { at, isPlayable, sizeOf, type Point, type Size, type Spot } from "../state/board";
import { ownNotes, type Position } from "../state/position";
import { digitSymbols, marksOf, rowsOf, type Marks } from "../state/sudoku";
import type { Engine } from "./connection";

export interface Link {
  from: Spot[];
  to: Spot[];
  strong: boolean;
}

export interface Step extends Wording {
  rating?: number;
  eureka?: string;
  /** From 1: the nonogram's line whose clue forces the step. */
  row?: number;
  column?: number;
  areas: (Point & Size)[];
  premises: Spot[];
  supposed: Spot[];
  placements: Spot[];
  eliminations: Spot[];
  links: Link[];
}

/** A cell, with the symbol that it has. */
export interface Mistake extends Spot {
  /** If the cell is blank: the right digit, which its notes lack. */
  missing?: string;
}

export interface Solved {
  status: Status;
  solution?: Board | undefined;
  other?: Board | undefined;
  known?: Board | undefined;
}

export interface Explained {
  level?: string;
  rating?: number;
  effort?: number;
  steps: Step[];
}

export interface Checked {
  solved: boolean;
  clashes: Spot[];
  /** For each clue of a nonogram, the runs that are finished. */
  finished?: { rows: number[][]; columns: number[][] };
}

function spotsOf(cells: (Candidate | Mark)[]): Spot[] {
  return cells.map((cell) => ({
    x: cell.column - 1,
    y: cell.row - 1,
    symbol: "digit" in cell ? digitSymbols.charAt(cell.digit - 1) : cell.cell,
  }));
}

function linkOf({ from, to, strong }: ChainLink): Link {
  return { from: spotsOf(from), to: spotsOf(to), strong };
}

function stepOf(step: SudokuStep | NonogramStep): Step {
  return {
    ...step,
    areas: step.focus.map(({ row, column, ...size }) => ({ x: column - 1, y: row - 1, ...size })),
    premises: spotsOf(step.premises),
    supposed: spotsOf(("supposed" in step && step.supposed) || []),
    placements: spotsOf(step.placements),
    eliminations: spotsOf(step.eliminations),
    links: "links" in step ? step.links.map(linkOf) : [],
  };
}

/** Whether a board needs its candidates for the step to be followed. */
export function arguesFromCandidates({ eliminations, links }: Step): boolean {
  return eliminations.length > 0 || links.length > 0;
}

export async function solve(engine: Engine, puzzle: Puzzle): Promise<Solved> {
  if (puzzle.kind === "nonogram") {
    return engine.nonogram.solve(puzzle);
  }
  const { status, solution, other } = await engine.sudoku.solve(puzzle);
  const board = (cells?: string): Board | undefined =>
    cells ? rowsOf(cells, sizeOf(puzzle).width) : undefined;
  return { status, solution: board(solution), other: board(other) };
}

/** For a puzzle with one solution. One that cannot be explained has no steps. */
export async function explain(engine: Engine, puzzle: Puzzle): Promise<Explained> {
  if (puzzle.kind === "nonogram" && !isPlayable(puzzle)) {
    return { ...(await engine.nonogram.rate(puzzle)), steps: [] };
  }
  const found = await (puzzle.kind === "sudoku"
    ? engine.sudoku.explain(puzzle)
    : engine.nonogram.explain(puzzle));
  return { ...found, steps: found.steps.map(stepOf) };
}

export async function hint(
  engine: Engine,
  puzzle: Puzzle,
  position: Position,
): Promise<{ mistakes: Mistake[]; steps: Step[] }> {
  const { cells } = position;
  const found = await (puzzle.kind === "sudoku"
    ? engine.sudoku.hint(puzzle, {
        digits: cells.join(""),
        marks: ownNotes(position),
      })
    : engine.nonogram.hint(puzzle, cells));
  const mistakeOf = (spot: Spot): Mistake =>
    puzzle.kind === "sudoku" && at(cells, spot) === "."
      ? { ...spot, symbol: ".", missing: spot.symbol }
      : spot;
  return { mistakes: spotsOf(found.mistakes).map(mistakeOf), steps: found.steps.map(stepOf) };
}

export async function check(engine: Engine, puzzle: Puzzle, cells: Board): Promise<Checked> {
  if (puzzle.kind === "sudoku") {
    const { solved, clashes } = await engine.sudoku.check(puzzle, cells.join(""));
    return { solved, clashes: spotsOf(clashes) };
  }
  const { solved, ...finished } = await engine.nonogram.check(puzzle, cells);
  return { solved, clashes: [], finished };
}

/** None for a nonogram. */
export async function candidates(engine: Engine, puzzle: Puzzle, cells: Board): Promise<Marks> {
  return puzzle.kind === "sudoku"
    ? marksOf(await engine.sudoku.candidates(puzzle, cells.join("")), cells)
    : {};
}

export function toSvg(
  engine: Engine,
  puzzle: Puzzle,
  title?: string,
  cells?: Board,
): Promise<string> {
  return puzzle.kind === "sudoku"
    ? engine.sudoku.toSvg(puzzle, { title, state: cells?.join("") })
    : engine.nonogram.toSvg(puzzle, { title, state: cells });
}
