// The puzzle in the Solve view, and what is known of it.

import { batch, signal } from "@preact/signals";
import type { Data, Puzzle, Reading, Sudoku } from "gridwright";
import { Lane } from "../engine/lane";
import { check, candidates, explain, solve, type Explained, type Solved } from "../engine/puzzles";
import { write, type Point, type Spot } from "../state/board";
import { History } from "../state/history";
import { report } from "../state/notices";
import { startOf } from "../state/position";
import { gridRecord } from "../state/records";
import { load, save } from "../state/store";
import { givensOf, hasPencilMarks, type Marks } from "../state/sudoku";
import type { Engine } from "../engine/connection";

export type Showing = "puzzle" | "solution" | "other" | "steps";

/** It fills in as the answers come. */
export interface Findings {
  clashes?: Spot[];
  solved?: Solved;
  explained?: Explained;
  /** The candidates before the first step. */
  marks?: Marks;
}

const key = "grid";
const blank: Sudoku = { kind: "sudoku", puzzle: ".".repeat(81), box_height: 3, box_width: 3 };

/** More of a file's puzzles than this are for the command line. */
export const mostPuzzles = 1000;

export const lane = new Lane(report);
export const history = new History<Puzzle>(blank);
export const reading = signal<Reading | undefined>(undefined);
export const findings = signal<Findings>({});
export const showing = signal<Showing>("puzzle");
export const stepIndex = signal(0);
export const cursor = signal<Point>({ x: 0, y: 0 });

export function isBlank(puzzle: Puzzle): boolean {
  return puzzle.kind === "sudoku" && /^\.*$/.test(puzzle.puzzle);
}

export function isEditable(puzzle: Puzzle): puzzle is Sudoku {
  return puzzle.kind === "sudoku" && !hasPencilMarks(puzzle);
}

export function examine(): void {
  const puzzle = history.present.peek();
  const { cells } = startOf(puzzle);
  findings.value = {};
  stepIndex.value = 0;
  if (isBlank(puzzle)) {
    lane.cancel();
    return;
  }
  void lane.run("Solving", async (engine) => {
    const clashes = puzzle.kind === "sudoku" ? (await check(engine, puzzle, cells)).clashes : [];
    if (clashes.length > 0) {
      findings.value = { clashes };
      return;
    }
    const solved = await solve(engine, puzzle);
    findings.value = { solved };
    if (solved.status === "unique") {
      lane.activity.value = "Rating";
      const explained = await explain(engine, puzzle);
      findings.value = { solved, explained, marks: await candidates(engine, puzzle, cells) };
    }
  });
}

history.present.subscribe(examine);

function isUnused(): boolean {
  return !history.canUndo.peek() && !history.canRedo.peek();
}

history.present.subscribe((puzzle) => {
  if (!isUnused() && isEditable(puzzle)) {
    const { kind, box_height, box_width, title, author } = puzzle;
    save(key, { kind, puzzle: puzzle.puzzle, box_height, box_width, title, author });
  }
});

/** Brings back the last visit's grid. It waits for the view to open, since it starts a search. */
export function restore(): void {
  const saved = isUnused() ? load(key, gridRecord, "The grid in Solve") : undefined;
  if (saved && !isBlank(saved)) {
    history.push(saved);
  }
}

export function show(puzzle: Puzzle, from?: Reading): void {
  batch(() => {
    reading.value = from;
    showing.value = isBlank(puzzle) ? "puzzle" : "solution";
    cursor.value = { x: 0, y: 0 };
    history.push(puzzle);
  });
}

export function clear(): void {
  show(blank);
}

/** Throws, and changes nothing, if there is no good puzzle in it. */
export async function read(engine: Engine, data: Data, file?: string): Promise<void> {
  const found = await engine.read(data, { file, limit: mostPuzzles });
  show(found.puzzles[0], found);
}

/** Changes the given at the cursor. */
export function enter(puzzle: Sudoku, symbol: string): void {
  const cells = write(givensOf(puzzle), [{ ...cursor.value, symbol }]).join("");
  showing.value = "puzzle";
  if (cells !== puzzle.puzzle) {
    history.push({ ...puzzle, puzzle: cells });
  }
}
