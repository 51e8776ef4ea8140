import type { Fault } from "gridwright";

/** The first message to a worker is the compiled module, and all others are questions. */
export interface Question {
  /** Such as ["sudoku", "solve"]. */
  path: string[];
  args: unknown[];
}

/** Answers come in the order of the questions. */
export type Answer = { value: unknown } | { fault: Fault } | { crash: string };
