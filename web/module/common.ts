/** What is known about a puzzle. `unknown` means that the time ran out. */
export type Status = "unique" | "multiple" | "none" | "solved" | "partial" | "unknown";

/** A text, or the bytes of a file, which may be packed with gzip. */
export type Data = string | Uint8Array;

/** Whatever is left out is detected, or assumed with a notice. */
export interface ParseOptions {
  /** That of bytes which have no byte-order mark and are not UTF-8, such as `windows-1252`. */
  encoding?: string;
  /** As the command's `--from`. For `read`, it needs a `kind`. */
  format?: string;
  /** The height and width of a Sudoku's boxes, such as `3x2`. */
  box?: string;
  /** Variants that need no clues, such as `diagonal`, to add to each Sudoku. */
  rules?: string[];
}

/** From 0 to 2^64 - 1. Past 2^53, only a bigint is exact. */
export type Seed = number | bigint;

export interface Limits {
  /** In seconds. */
  timeout?: number;
}

export interface SolveOptions extends Limits {
  /** Stop at the first solution and report `solved`, with no claim about uniqueness. */
  first?: boolean;
}

export interface CountOptions extends Limits {
  /** Stop once this many solutions are certain. */
  limit?: number | bigint;
}

export interface CountResult {
  status: Status;
  /** In decimal, since it may pass 2^53, and after `>=` if the limit was reached. */
  count?: string;
}

export interface Solutions<Solution> {
  solutions: Solution[];
  /** False if the limit was reached, or time ran out. */
  complete: boolean;
}

/** What the library knows for one kind of puzzle, as options take it and results give it. */
export interface Names {
  techniques: string[];
  /** From the easiest. */
  levels: string[];
  formats: string[];
}

/** A cell. As in the command's JSON, both count from 1. */
export interface Place {
  row: number;
  column: number;
}

/** A rectangle of cells, from its top left one. */
export interface Area extends Place {
  height: number;
  width: number;
}

/** The words of one step of a person's solving, from the least telling to the most. */
export interface Wording {
  /** Where to look, and no more. */
  nudge: string;
  /** The houses, lines or cells that the nudge names. */
  focus: Area[];
  /** The technique's name, as it starts a sentence. */
  title: string;
  /** What the technique is, in a sentence that gives no step away. */
  description: string;
  /** The reason and the conclusion. A chain has a line for each link. */
  text: string;
}

export interface Format {
  name: string;
  summary: string;
  /** With its dot. */
  extension: string;
  /** What the puzzle has and the format has no place for, such as `title`. */
  left_out: string[];
}
