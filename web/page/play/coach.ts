import { signal } from "@preact/signals";
import type { Puzzle } from "gridwright";
import { overlayOf, type Overlay } from "../board/overlay";
import { Runner } from "../engine/runner";
import { arguesFromCandidates, candidates, hint, type Mistake, type Step } from "../engine/puzzles";
import { at } from "../state/board";
import type { History } from "../state/history";
import { report } from "../state/notices";
import {
  afterSteps,
  blankOf,
  clearMarks,
  marksAt,
  notedAmong,
  place,
  withNotesAt,
  type Position,
} from "../state/position";
import type { Marks } from "../state/sudoku";

/** As the command's `--detail`. */
type Detail = "nudge" | "technique" | "step";

interface Hint {
  kind: "hint";
  detail: Detail;
  step: Step;
  /** Those of the same hint that are still to come. */
  rest: Step[];
  /** The candidates that the step argues from, if it needs any. */
  marks: Marks | undefined;
}

export type Advice = { kind: "sound" } | { kind: "mistakes"; mistakes: Mistake[] } | Hint;

function verdictOn(mistakes: Mistake[]): Advice {
  return mistakes.length > 0 ? { kind: "mistakes", mistakes } : { kind: "sound" };
}

function isStillMade(mistake: Mistake, position: Position): boolean {
  const notes = marksAt(position, mistake);
  return (
    at(position.cells, mistake) === mistake.symbol &&
    (!mistake.missing || (notes !== "" && !notes.includes(mistake.missing)))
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
    this.#stop = history.present.subscribe((position) => {
      this.#follow(position);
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
      return { mistake: advice?.kind === "mistakes" ? advice.mistakes : [] };
    }
    return advice.detail === "step" ? overlayOf(advice.step) : { areas: advice.step.areas };
  }

  check(): void {
    void this.runner.run("Checking", async (engine) => {
      const { mistakes } = await hint(engine, this.puzzle, this.history.present.peek());
      this.advice.value = verdictOn(mistakes);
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
      this.#apply(advice);
    }
  }

  /** Erases the wrong digits, and the notes that lack the right one. */
  eraseMistakes(mistakes: readonly Mistake[]): void {
    const blanks = mistakes.map(({ x, y }) => ({ x, y, symbol: blankOf(this.puzzle) }));
    const erased = place(this.puzzle, this.history.present.peek(), blanks);
    this.history.push(
      mistakes
        .filter(({ missing }) => missing)
        .reduce((next, spot) => clearMarks(next, spot), erased),
    );
  }

  dismiss(): void {
    this.advice.value = undefined;
  }

  close(): void {
    this.#stop();
    this.runner.close();
  }

  /** Any change ends a hint. Mistakes stay marked while the player puts them right one by one. */
  #follow(position: Position): void {
    const advice = this.advice.peek();
    const made = advice?.kind === "mistakes" ? advice.mistakes : [];
    const mistakes = made.filter((mistake) => isStillMade(mistake, position));
    this.runner.cancel();
    this.advice.value = mistakes.length > 0 ? { kind: "mistakes", mistakes } : undefined;
  }

  #start(): void {
    void this.runner.run("Looking for a step", async (engine) => {
      const position = this.history.present.peek();
      const { mistakes, steps } = await hint(engine, this.puzzle, position);
      const [step, ...rest] = steps;
      if (!step) {
        this.advice.value = verdictOn(mistakes);
        return;
      }
      const marks = steps.some(arguesFromCandidates)
        ? notedAmong(await candidates(engine, this.puzzle, position.cells), position)
        : undefined;
      this.hints.value += 1;
      this.advice.value = { kind: "hint", detail: "nudge", step, rest, marks };
    });
  }

  #apply(advice: Hint): void {
    const { step, marks } = advice;
    const [next, ...rest] = advice.rest;
    const after = (before: Position): Position => afterSteps(this.puzzle, before, [step]);
    const position = this.history.present.peek();
    // Only the notes can keep what a step rules out, or a later hint would repeat it.
    const isKept = marks && this.puzzle.kind === "sudoku";
    this.history.push(after(isKept ? withNotesAt(position, step.eliminations, marks) : position));
    this.advice.value = next && {
      ...advice,
      step: next,
      rest,
      marks: marks && after({ cells: position.cells, marks }).marks,
    };
  }
}
