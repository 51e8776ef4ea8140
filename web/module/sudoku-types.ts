import type {
  CountOptions,
  CountResult,
  Data,
  Format,
  Limits,
  Names,
  ParseOptions,
  Place,
  Seed,
  SolveOptions,
  Status,
  Wording,
} from "./common.js";

/** A cage, a line or another clue of a variant. */
export interface Constraint {
  /** Such as `killer` or `thermo`. */
  kind: string;
  /** Such as `r1c2`. */
  cells: string[];
  /** Such as a cage's sum. */
  values?: number[];
}

/** A Sudoku from 4x4 to 25x25, as plain data. */
export interface Sudoku {
  kind: "sudoku";
  /**
   * A character for each cell, row by row: `1`-`9`, then `A`-`P`, and `.` for a blank. With pencil
   * marks, a cell has a character for each digit: that digit if it is a candidate, and else `.`.
   */
  puzzle: string;
  /** Their product is the side. With no boxes, as in a jigsaw, they are those of a row. */
  box_height: number;
  box_width: number;
  /** Present for a variant: the names of its rules, such as `diagonal` and `jigsaw`. */
  rules?: string[];
  /** For a jigsaw, a letter for each cell's region. */
  regions?: string;
  constraints?: Constraint[];
  title?: string;
  author?: string;
  description?: string;
  comment?: string;
  date?: string;
  origin?: string;
  /** As its file gives it, which may be on another scale than ours. */
  level?: string;
  url?: string;
}

export type SudokuLevel = "easy" | "medium" | "hard" | "expert" | "extreme";

export interface SudokuNames extends Names {
  symmetries: string[];
  variants: string[];
}

export interface Candidate extends Place {
  digit: number;
}

export interface SudokuResult {
  status: Status;
  solution?: string;
  /** A second solution. */
  other?: string;
}

export interface SudokuSolutions {
  solutions: string[];
  /** False if the limit was reached, or time ran out. */
  complete: boolean;
}

export interface SudokuMinimizeOptions extends Limits {
  /** Try the givens in an order drawn from this, not in row order. */
  seed?: Seed;
  /** These leave a variant's givens, or its constraints, alone. Classic puzzles ignore them. */
  keepGivens?: boolean;
  keepConstraints?: boolean;
}

/** Only a `unique` puzzle gets more than its status. */
export interface SudokuMinimized {
  status: Status;
  /** The cells that are left. */
  minimal?: string;
  /** The same with the rules that are left. */
  minimal_puzzle?: Sudoku;
}

export interface SudokuExactCandidates {
  status: Status;
  /** As pencil marks. Present for `unique` and `multiple`. */
  candidates?: string;
}

export interface SudokuDiagnosis {
  status: Status;
  /** For `multiple`: each single given that leaves fewest solutions, if that is at most 1,000. */
  best_givens?: Candidate[];
  /** How many each of those leaves. */
  solutions_left?: number;
  /** For `none`: a minimal set of givens and constraints that contradict each other. */
  contradiction?: Sudoku;
}

/** On the scale of Sudoku Explainer. Only a `unique` puzzle gets more than its status. */
export interface SudokuRating {
  status: Status;
  /** ER, EP and ED. */
  rating?: number;
  pearl?: number;
  diamond?: number;
  level?: SudokuLevel;
  /** That of the hardest step. */
  technique?: string;
}

export interface SudokuStep extends Wording {
  technique: string;
  /** Only for a plain 9x9 puzzle. */
  rating?: number;
  /** The candidates and filled cells that the reason speaks of. */
  premises: Candidate[];
  placements: Candidate[];
  eliminations: Candidate[];
}

export interface SudokuExplanation extends SudokuRating {
  steps: SudokuStep[];
}

export interface SudokuHint {
  /** That of the puzzle. There are mistakes or steps only if it is `unique`. */
  status: Status;
  /** The state's wrong digits. If there are any, there are no steps. */
  mistakes: Candidate[];
  /** Any steps that remove candidates, then the one that places a digit. */
  steps: SudokuStep[];
}

export interface SudokuCheck {
  solved: boolean;
  /** Digits that two peers share, or that pencil marks rule out. */
  clashes: Candidate[];
}

export interface SudokuGenerateOptions extends Limits {
  /** Gives the same puzzles as the command's `--seed`. The default is 0. */
  seed?: Seed;
  /** The side. The default is 9. */
  size?: number;
  /** Variants, such as `diagonal`. With `jigsaw`, the size may also be a prime. */
  rules?: string[];
  level?: SudokuLevel;
  rating?: { low?: number; high?: number };
  technique?: string;
  symmetry?: "none" | "half-turn" | "quarter-turn" | "mirror" | "diagonal";
  minClues?: number;
  maxClues?: number;
  minimal?: boolean;
}

export interface SudokuSvgOptions {
  /** A solution, or a player's digits, drawn lighter than the givens. */
  state?: string;
  /** Show in each open cell the digits that its row, column and box allow. */
  candidates?: boolean;
  /** Stands above the grid. */
  title?: string;
}

/** A text or file must hold exactly one puzzle. A `state` is spelt as a puzzle is. */
export interface SudokuApi {
  names(): SudokuNames;
  parse(data: Data, options?: ParseOptions): Sudoku;
  /** Also proves whether the solution is unique. */
  solve(puzzle: Sudoku | Data, options?: SolveOptions): SudokuResult;
  count(puzzle: Sudoku | Data, options?: CountOptions): CountResult;
  /** Lists them, up to a `limit` that is 1,000 by default. */
  solutions(puzzle: Sudoku | Data, options?: CountOptions): SudokuSolutions;
  /** Removes givens, and then constraints, until each one left is needed. */
  minimize(puzzle: Sudoku | Data, options?: SudokuMinimizeOptions): SudokuMinimized;
  /** The digits that each cell has in some solution. */
  exactCandidates(puzzle: Sudoku | Data, options?: Limits): SudokuExactCandidates;
  /** The givens that would make a puzzle unique, or the clues that contradict each other. */
  diagnose(puzzle: Sudoku | Data, options?: Limits): SudokuDiagnosis;
  /** For plain 9x9 puzzles, as is `explain`. */
  rate(puzzle: Sudoku | Data, options?: Limits): SudokuRating;
  explain(puzzle: Sudoku | Data, options?: Limits): SudokuExplanation;
  /** Other than plain 9x9 puzzles get a single, or else a digit from the solution. */
  hint(puzzle: Sudoku | Data, state?: string, options?: Limits): SudokuHint;
  /** Holds a state against the rules alone, and so gives nothing away. */
  check(puzzle: Sudoku | Data, state: string): SudokuCheck;
  /** As pencil marks: each digit leaves its peers, and nothing more is deduced. */
  candidates(puzzle: Sudoku | Data, state?: string): string;
  /** Makes `count` different puzzles, or fewer if the time, the patience or the puzzles run out. */
  generate(count: number, options?: SudokuGenerateOptions): (Sudoku & { solution: string })[];
  /** The formats that can hold the puzzle. */
  formats(puzzle: Sudoku | Data): Format[];
  toText(puzzle: Sudoku | Data, format: string): string;
  toSvg(puzzle: Sudoku | Data, options?: SudokuSvgOptions): string;
}
