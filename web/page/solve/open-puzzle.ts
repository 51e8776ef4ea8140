// The puzzle in the Solve view, and what is known of it.

import { batch, signal } from "@preact/signals";
import type { Puzzle, Sudoku } from "gridwright";
import * as v from "valibot";
import { Selection } from "../board/selection";
import { Runner } from "../engine/runner";
import { check, candidates, explain, solve, type Explained, type Solved } from "../engine/puzzles";
import { clamp, sizeOf, type Spot } from "../state/board";
import { Draft } from "../state/draft";
import { report } from "../state/notices";
import { startOf } from "../state/position";
import { gridRecord } from "../state/records";
import { emptyGrid, hasPencilMarks, isBlank, withGivens, type Marks } from "../state/sudoku";
import { puzzlesOf, type Part } from "./input";
import { suspectsIn } from "./suspects";

export type Showing = "puzzle" | "solution" | "other" | "steps";

/** It fills in as the answers come. */
export interface Findings {
  clashes?: Spot[];
  solved?: Solved;
  /** With no solution: the givens that may be wrong. */
  suspects?: Spot[];
  explained?: Explained;
  /** The candidates before the first step. */
  marks?: Marks;
}

interface OpenPuzzle {
  puzzle: Puzzle;
  /** Whether a file, a text or a link has it too. If not, it was typed here. */
  copied?: boolean | undefined;
  /** Its place among the puzzles of these. */
  from?: { parts: readonly Part[]; index: number };
}

/** In characters. More was not typed by hand, and would take the room of the games. */
export const longestSaved = 200_000;

const blank: OpenPuzzle = { puzzle: emptyGrid(9) };

export const draft = new Draft<OpenPuzzle>({
  key: "grid",
  folder: "grids",
  noun: "puzzle in Solve",
  schema: v.pipe(
    gridRecord,
    v.transform(({ copied, ...puzzle }) => (isBlank(puzzle) ? blank : { puzzle, copied })),
  ),
  blank,
  recordOf: ({ puzzle, copied }) =>
    JSON.stringify(puzzle).length > longestSaved ? blank.puzzle : { ...puzzle, copied },
  isWork: ({ puzzle, copied }) => !copied && !isBlank(puzzle),
});

export const { history } = draft;
export const runner = new Runner(report);
export const findings = signal<Findings>({});
export const showing = signal<Showing>("puzzle");
export const stepIndex = signal(0);
export const selection = new Selection();

export function isEditable(puzzle: Puzzle): puzzle is Sudoku {
  return puzzle.kind === "sudoku" && !hasPencilMarks(puzzle);
}

export function examine(): void {
  const { puzzle } = history.present.peek();
  const { cells } = startOf(puzzle);
  findings.value = {};
  stepIndex.value = 0;
  if (isBlank(puzzle)) {
    runner.cancel();
    return;
  }
  void runner.run("Solving", async (engine) => {
    const clashes = puzzle.kind === "sudoku" ? (await check(engine, puzzle, cells)).clashes : [];
    if (clashes.length > 0) {
      findings.value = { clashes };
      return;
    }
    const solved = await solve(engine, puzzle);
    findings.value = { solved };
    if (solved.status === "unique") {
      runner.activity.value = "Rating";
      const explained = await explain(engine, puzzle);
      findings.value = { solved, explained, marks: await candidates(engine, puzzle, cells) };
    } else if (solved.status === "none" && isEditable(puzzle)) {
      runner.activity.value = "Looking for a typo";
      findings.value = { solved, suspects: await suspectsIn(engine, puzzle) };
    }
  });
}

let isStarted = false;

/** It waits for the view to open, since the last visit's puzzle may take a long search. */
export function startExamining(): void {
  if (!isStarted) {
    isStarted = true;
    history.present.subscribe(examine);
  }
}

// No puzzle comes up with its solution showing, whatever was shown of the one before.
history.present.subscribe(() => {
  showing.value = "puzzle";
});

export function open(next: OpenPuzzle): void {
  batch(() => {
    selection.moveTo({ x: 0, y: 0 });
    draft.replace(next);
  });
}

export function show(parts: readonly Part[], wanted = 0): void {
  const puzzles = puzzlesOf(parts);
  const index = Math.min(wanted, puzzles.length - 1);
  open({ puzzle: (puzzles[index] ?? blank).puzzle, copied: true, from: { parts, index } });
}

export function clear(): void {
  open(blank);
}

/** Moves the cursor on in reading order, or back, but not past either end. */
export function advance(puzzle: Sudoku, cells = 1): void {
  const side = sizeOf(puzzle).width;
  const { x, y } = clamp(selection.cursor.value, sizeOf(puzzle));
  const next = Math.min(Math.max(y * side + x + cells, 0), side ** 2 - 1);
  selection.moveTo({ x: next % side, y: Math.floor(next / side) });
}

/** Changes the selected givens. The rest of the puzzle's file stays open. */
export function enter(puzzle: Sudoku, symbol: string): void {
  const points = selection.points.map((point) => clamp(point, sizeOf(puzzle)));
  const changed = withGivens(puzzle, points, symbol);
  if (changed !== puzzle) {
    history.push({ puzzle: changed, from: history.present.peek().from });
  }
}
