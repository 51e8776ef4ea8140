// The verdict on the drawing, which follows every change, and the repair.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Nonogram, Status } from "gridwright";
import { Runner } from "../engine/runner";
import { spotsWhere, write, type Spot } from "../state/board";
import { Refusal, report } from "../state/notices";
import { draft, history, isEmpty, type Drawing } from "./drawing";

export interface Judgement {
  drawing: Drawing;
  puzzle: Nonogram;
  /** The cells that line logic leaves open. With none, the puzzle is fair. */
  unreached: Spot[];
  /** These two come later. */
  level?: string | undefined;
  isUnique?: boolean;
}

export function statusOf({ unreached, isUnique }: Judgement): Status {
  if (unreached.length === 0 || isUnique) {
    return "unique";
  }
  return isUnique === undefined ? "unknown" : "multiple";
}

/** A hard drawing is left at what line logic says of it, after so many seconds. */
const patience = 10;

/** Line logic has a worker of its own, so that it never waits for a search to be cancelled. */
const judging = new Runner(report);
const rating = new Runner(report);
export const repairing = new Runner(report);
/** Until the next one comes, it is of an earlier drawing. */
export const judgement = signal<Judgement | undefined>(undefined);

function judge(drawing: Drawing): void {
  repairing.cancel();
  rating.cancel();
  void judging.run("Judging", async (engine) => {
    const puzzle = await engine.nonogram.fromPicture(drawing.cells, drawing.palette);
    const { known = [] } = await engine.nonogram.nearestSolution(puzzle);
    const found = { drawing, puzzle, unreached: spotsWhere(known, ({ symbol }) => symbol === "?") };
    judgement.value = found;
    if (!isEmpty(drawing)) {
      rate(found);
    }
  });
}

function rate(found: Judgement): void {
  void rating.run("Rating", async (engine) => {
    // A drag goes on at once, and cancelling a search costs a new worker.
    await new Promise((resolve) => setTimeout(resolve, 150));
    const { status, level } = await engine.nonogram.rate(found.puzzle, { timeout: patience });
    if (status !== "unknown") {
      judgement.value = { ...found, level, isUnique: status === "unique" };
    }
  });
}

/** Judges each new picture, but not a new title, until the returned function is called. */
export function startJudging(): () => void {
  const cells = computed(() => history.present.value.cells);
  const palette = computed(() => history.present.value.palette);
  const stop = effect(() => {
    const drawing = { ...history.present.peek(), cells: cells.value, palette: palette.value };
    untracked(() => judge(drawing));
  });
  return () => {
    stop();
    judging.cancel();
    rating.cancel();
  };
}

export function makeFair(): void {
  const { cells, palette, firmness } = history.present.peek();
  void repairing.run("Looking for the smallest change", async (engine) => {
    const puzzle = await engine.nonogram.fromPicture(cells, palette);
    const repair = await engine.nonogram.repair(puzzle, { firmness });
    if (!repair.puzzle) {
      throw new Refusal("No change was found that makes this drawing fair.");
    }
    // A drawing that uses one of its colours is a black-and-white puzzle.
    const ink = /[^.]/.exec(cells.join(""))?.[0] ?? "#";
    const edits = repair.edits.map(({ row, column, cell }) => ({
      x: column - 1,
      y: row - 1,
      symbol: cell.replace("#", ink),
    }));
    draft.replace({ ...history.present.peek(), cells: write(cells, edits), edits });
  });
}
