import { signal } from "@preact/signals";
import type { Board, Puzzle } from "gridwright";
import { overlayOf, type Overlay } from "../board/overlay";
import { Runner } from "../engine/runner";
import { candidates, hint, type Step } from "../engine/puzzles";
import { at, type Spot } from "../state/board";
import type { History } from "../state/history";
import { report } from "../state/notices";
import { afterSteps, blankOf, marksAt, place, type Position } from "../state/position";
import type { Marks } from "../state/sudoku";

/** As the command's `--detail`. */
export type Detail = "nudge" | "technique" | "step";

export type Advice =
  | { kind: "sound" }
  | { kind: "mistakes"; spots: Spot[] }
  | {
      kind: "hint";
      detail: Detail;
      step: Step;
      /** Those of the same hint that are still to come. */
      rest: Step[];
      /** The candidates that the step argues from, if it needs any. */
      marks: Marks | undefined;
    };

/** Whether the step only rules out digits that the notes of their cells already lack. */
function isNoted(position: Position, { placements, eliminations }: Step): boolean {
  return (
    placements.length === 0 &&
    eliminations.every((spot) => {
      const notes = marksAt(position, spot);
      return notes !== "" && !notes.includes(spot.symbol);
    })
  );
}

/** Checks a player's board, and gives hints a little at a time. */
export class Coach {
  readonly runner = new Runner(report);
  readonly advice = signal<Advice | undefined>(undefined);
  readonly hints = signal(0);
  readonly #stop: () => void;

  constructor(
    readonly puzzle: Puzzle,
    readonly history: History<Position>,
    hints: number,
  ) {
    this.hints.value = hints;
    let last = history.present.peek().cells;
    this.#stop = history.present.subscribe(({ cells }) => {
      if (cells !== last) {
        last = cells;
        this.#followCells(cells);
      } else if (this.marks) {
        // The hint's candidates would hide that the notes have changed.
        this.dismiss();
      }
    });
  }

  /** The candidates that stand in for the player's notes while a hint argues from them. */
  get marks(): Marks | undefined {
    const advice = this.advice.value;
    return advice?.kind === "hint" && advice.detail !== "nudge" ? advice.marks : undefined;
  }

  get overlay(): Overlay {
    const advice = this.advice.value;
    if (advice?.kind !== "hint") {
      return { mistake: advice?.kind === "mistakes" ? advice.spots : [] };
    }
    return advice.detail === "step" ? overlayOf(advice.step) : { areas: advice.step.areas };
  }

  check(): void {
    void this.runner.run("Checking", async (engine) => {
      const spots = (await hint(engine, this.puzzle, this.history.present.peek().cells)).mistakes;
      this.advice.value = spots.length > 0 ? { kind: "mistakes", spots } : { kind: "sound" };
    });
  }

  /** Starts a hint, tells more of it, or carries it out. */
  next(): void {
    const advice = this.advice.peek();
    if (advice?.kind !== "hint") {
      this.#start();
    } else if (advice.detail !== "step") {
      this.advice.value = { ...advice, detail: advice.detail === "nudge" ? "technique" : "step" };
    } else {
      const position = this.history.present.peek();
      const [step, ...rest] = advice.rest;
      const after = (marks: Marks): Position =>
        afterSteps(this.puzzle, { ...position, marks }, [advice.step]);
      this.history.push(after(position.marks));
      this.advice.value = step && {
        ...advice,
        step,
        rest,
        marks: advice.marks && after(advice.marks).marks,
      };
    }
  }

  eraseMistakes(spots: readonly Spot[]): void {
    const blanks = spots.map((spot) => ({ ...spot, symbol: blankOf(this.puzzle) }));
    this.history.push(place(this.puzzle, this.history.present.peek(), blanks));
  }

  dismiss(): void {
    this.advice.value = undefined;
  }

  close(): void {
    this.#stop();
    this.runner.close();
  }

  /** Mistakes stay marked while the player puts them right one by one. */
  #followCells(cells: Board): void {
    const advice = this.advice.peek();
    const spots = advice?.kind === "mistakes" ? advice.spots : [];
    const left = spots.filter((spot) => at(cells, spot) === spot.symbol);
    this.runner.cancel();
    this.advice.value = left.length > 0 ? { kind: "mistakes", spots: left } : undefined;
  }

  #start(): void {
    void this.runner.run("Looking for a step", async (engine) => {
      const position = this.history.present.peek();
      const { cells } = position;
      const { mistakes, steps } = await hint(engine, this.puzzle, cells);
      const firstNew = Math.max(
        0,
        steps.findIndex((step) => !isNoted(position, step)),
      );
      const [step, ...rest] = steps.slice(firstNew);
      if (!step) {
        this.advice.value =
          mistakes.length > 0 ? { kind: "mistakes", spots: mistakes } : { kind: "sound" };
        return;
      }
      const needsMarks = steps.some(({ eliminations }) => eliminations.length > 0);
      const all = needsMarks ? await candidates(engine, this.puzzle, cells) : undefined;
      const marks =
        all && afterSteps(this.puzzle, { cells, marks: all }, steps.slice(0, firstNew)).marks;
      this.hints.value += 1;
      this.advice.value = { kind: "hint", detail: "nudge", step, rest, marks };
    });
  }
}
