import type { Data, ParseOptions } from "./common.js";
import { GridwrightError, type Fault } from "./error.js";
import type { Nonogram } from "./nonogram-types.js";
import type { Sudoku } from "./sudoku-types.js";
import type { Call } from "./wasm.js";

export type Puzzle = Sudoku | Nonogram;

export interface ReadOptions extends ParseOptions {
  /** What errors call the input. Its extension breaks a tie between formats. */
  file?: string;
  /** Left out, it is detected. */
  kind?: Puzzle["kind"];
  /** Stop after this many puzzles, good or bad. */
  limit?: number;
}

export interface Reading {
  /** In the order of the input, and all of one kind. */
  puzzles: [Puzzle, ...Puzzle[]];
  /** One for each puzzle that is malformed, or whose givens clash. */
  errors: Fault[];
  /** What had to be assumed. */
  notices: string[];
  /** Whether the input goes on past the limit. */
  more: boolean;
}

export function read(call: Call, data: Data, options: ReadOptions = {}): Reading {
  // A string is decoded already, whatever it declares.
  const encoding = typeof data === "string" ? "UTF-8" : options.encoding;
  return call("read", { ...options, encoding, data });
}

/** The puzzle itself, or the only one in a text or file. */
export function onePuzzle<P extends Puzzle>(
  call: Call,
  kind: P["kind"],
  input: P | Data,
  options?: ParseOptions,
): P {
  if (typeof input !== "string" && !ArrayBuffer.isView(input)) {
    return input;
  }
  const { puzzles, errors, more } = read(call, input, { ...options, kind, limit: 1 });
  if (more) {
    const cause = "there is more than one puzzle";
    throw new GridwrightError(errors[0] ?? { message: cause, file: "", line: 0, cause });
  }
  return puzzles[0] as P;
}
