// The verdict on the Sudoku that is being set, which follows every change.

import { computed, signal } from "@preact/signals";
import type { Status, Sudoku, SudokuDiagnosis } from "gridwright";
import { check } from "../engine/puzzles";
import { Runner } from "../engine/runner";
import type { Spot } from "../state/board";
import { report } from "../state/notices";
import { givensOf, isBlank, marksOf, type Marks } from "../state/sudoku";
import { history } from "./setting";

export interface Judgement extends SudokuDiagnosis {
  clashes: Spot[];
  /** These and the diagnosis come later. */
  level?: string | undefined;
  candidates?: Marks | undefined;
}

/** In seconds, for what goes beyond the verdict. */
const limits = { timeout: 10 };

/** The verdict has a worker of its own, so that it never waits for the rest to be cancelled. */
export const judging = new Runner(report);
const studying = new Runner(report);
/** Undefined while the grid is blank, or has no verdict yet. */
export const judgement = signal<Judgement | undefined>(undefined);
export const wantsCandidates = signal(false);

function study(puzzle: Sudoku, status: Status): void {
  const add = (part: Partial<Judgement>): void => {
    judgement.value = judgement.value && { ...judgement.value, ...part, status };
  };
  void studying.run("Studying", async (engine) => {
    // Typing goes on at once, and cancelling a search costs a new worker.
    await new Promise((resolve) => setTimeout(resolve, 150));
    if (wantsCandidates.peek() && status !== "none") {
      const { candidates } = await engine.sudoku.exactCandidates(puzzle, limits);
      add({ candidates: candidates ? marksOf(candidates, givensOf(puzzle)) : undefined });
    }
    add(
      status === "unique"
        ? { level: (await engine.sudoku.rate(puzzle, limits)).level }
        : await engine.sudoku.diagnose(puzzle, limits),
    );
  });
}

export function judge(): void {
  const puzzle = history.present.peek();
  studying.cancel();
  judging.cancel();
  judgement.value = undefined;
  if (!isBlank(puzzle)) {
    void judging.run("Judging", async (engine) => {
      const { clashes } = await check(engine, puzzle, givensOf(puzzle));
      const status = clashes.length > 0 ? "none" : (await engine.sudoku.solve(puzzle)).status;
      judgement.value = { status, clashes };
      if (clashes.length === 0) {
        study(puzzle, status);
      }
    });
  }
}

/** Judges each change but a new title, until the returned function is called. */
export function startJudging(): () => void {
  const question = computed(() =>
    JSON.stringify([{ ...history.present.value, title: undefined }, wantsCandidates.value]),
  );
  const stop = question.subscribe(judge);
  return () => {
    stop();
    judging.cancel();
    studying.cancel();
  };
}
