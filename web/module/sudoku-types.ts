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
  Solutions,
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
  /** For a Latin square, which has neither boxes nor regions. */
  side?: number;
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

/** The order in which techniques are tried: as a person spots them, or by Sudoku Explainer's prices. */
export type Ladder = "players" | "explainer";

/** Both ends are included, and either may be left open. */
export interface Band {
  low?: number;
  high?: number;
}

export interface SudokuNames extends Names {
  symmetries: string[];
  variants: string[];
  ladders: string[];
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

export interface SudokuShuffleOptions {
  /** Gives the same puzzle as the command's `--seed`. The default is 0. */
  seed?: Seed;
  /** Which equivalent of the seed's series, from 0. */
  index?: number;
}

export interface SudokuAnalysis {
  status: Status;
  clues: number;
  /** That of the clues' places, such as `none` or `half-turn`. */
  symmetry: string;
  automorphisms: number;
  /** The next three are present for `unique`. This one says that no clue can go. */
  minimal?: boolean;
  /** Of trial and error over singles. */
  depth?: number;
  /** The fewest digits of the solution with which singles solve it. */
  backdoor?: number;
}

export interface SudokuMinimizeOptions extends Limits {
  /** Try the givens in an order drawn from this, not in row order. */
  seed?: Seed;
  /** These leave the givens, or a variant's constraints, alone. */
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

/** Only a `unique` puzzle gets more than its status. */
export interface SudokuRating {
  status: Status;
  /** ER, EP and ED, on the scale of Sudoku Explainer, which is for classic 9x9 puzzles. */
  rating?: number;
  pearl?: number;
  diamond?: number;
  level?: SudokuLevel;
  /** That of the hardest step. */
  technique?: string;
  /** The work of the whole solution, to one decimal. */
  effort?: number;
}

export interface NamedHouse {
  /** Such as `row`, `column`, `box`, `region`, `diagonal` or `window`. */
  kind: string;
  /** From 1, or 0 if houses of its kind have no numbers. */
  number: number;
  /** Such as `r1c2`. */
  cells: string[];
}

/** Each end is a candidate, or a group of one digit's, which is true if any is. */
export interface ChainLink {
  from: Candidate[];
  to: Candidate[];
  /** If so, `to` is true where `from` is false. Otherwise `to` is false where `from` is true. */
  strong: boolean;
}

/** It has either one placement or some eliminations. */
export interface SudokuStep extends Wording {
  technique: string;
  /** Sudoku Explainer's price for the same deduction, or the nearest. */
  rating: number;
  /** The candidates and filled cells that the reason speaks of. */
  premises: Candidate[];
  placements: Candidate[];
  eliminations: Candidate[];
  houses: NamedHouse[];
  links: ChainLink[];
  /** The links in Eureka notation, unless they form a net. On the players' ladder it ends `text`. */
  eureka?: string;
  /** The cells of what `text` calls set A, B and so on, if it names any. */
  sets?: string[][];
}

export interface SudokuExplainOptions extends Limits {
  /** The default is `players`. */
  ladder?: Ladder;
}

/** Its rating is that of `rate`, whichever ladder the steps are from. */
export interface SudokuExplanation extends SudokuRating {
  solution?: string;
  steps: SudokuStep[];
}

/** What a player has written into a puzzle. */
export interface SudokuState {
  /** A character for each cell. They need not repeat the givens. */
  digits?: string;
  /**
   * As pencil marks, or a string of digits for each cell. A lone mark is only a mark, and a cell
   * with none has all that its peers allow.
   */
  marks?: string | string[];
}

export interface SudokuHint {
  /** That of the puzzle. There are mistakes or steps only if it is `unique`. */
  status: Status;
  /** The state's wrong digits, and its wrongly removed candidates. With any, there are no steps. */
  mistakes: Candidate[];
  /** If the state has marks, the one next step. Otherwise those that the next digit needs, then its own. */
  steps: SudokuStep[];
}

/** A position at which some technique is the next step. */
export interface SudokuLesson {
  puzzle: Sudoku;
  /** All its digits, the givens included, and the pencil marks of every blank cell. */
  state: { digits: string; marks: string };
  /** The answer. */
  step: SudokuStep;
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
  /** Unless `minimal` or a range of clues is given, it also chooses the clues and the effort. */
  level?: SudokuLevel;
  /** For classic 9x9 puzzles. */
  rating?: Band;
  effort?: Band;
  technique?: string;
  /** Where the technique is looked for. Left out: on Explainer's, unless only players have it. */
  ladder?: Ladder;
  symmetry?: "none" | "half-turn" | "quarter-turn" | "mirror" | "diagonal";
  minClues?: number;
  maxClues?: number;
  /** Whether no clue can go. Left out, it is false with a level and true otherwise. */
  minimal?: boolean;
}

export interface SudokuLessonOptions extends SudokuGenerateOptions {
  technique: string;
  /** Left out: the players', if it has the technique. */
  ladder?: Ladder;
}

export interface SudokuSvgOptions {
  /** A solution, or a player's digits, drawn lighter than the givens. */
  state?: string;
  /** Show in each open cell the digits that its row, column and box allow. */
  candidates?: boolean;
  /** Stands above the grid. */
  title?: string;
}

/** What an app needs to show a puzzle's rules on a board of its own. */
export interface SudokuLayout {
  /** An SVG of the empty grid with its regions and clues, in a margin of exactly one cell. */
  backdrop: string;
  /** For each cell, those that must differ from it. All count from 0, in row order. */
  peers: number[][];
  /** A variant's rules, in words for a player. */
  sentences: { name: string; text: string }[];
}

/** A text or file must hold exactly one puzzle. A `state` is spelt as a puzzle is. */
export interface SudokuApi {
  names(): SudokuNames;
  parse(data: Data, options?: ParseOptions): Sudoku;
  /** Also proves whether the solution is unique. */
  solve(puzzle: Sudoku | Data, options?: SolveOptions): SudokuResult;
  count(puzzle: Sudoku | Data, options?: CountOptions): CountResult;
  /** Lists them, up to a `limit` that is 1,000 by default. */
  solutions(puzzle: Sudoku | Data, options?: CountOptions): Solutions<string>;
  /** The smallest of all equivalent grids. This and the next two are for classic 9x9. */
  canonicalForm(puzzle: Sudoku | Data): string;
  /** A random equivalent grid. */
  shuffle(puzzle: Sudoku | Data, options?: SudokuShuffleOptions): string;
  analyze(puzzle: Sudoku | Data): SudokuAnalysis;
  /** Removes givens, and then constraints, until each one left is needed. */
  minimize(puzzle: Sudoku | Data, options?: SudokuMinimizeOptions): SudokuMinimized;
  /** The digits that each cell has in some solution. */
  exactCandidates(puzzle: Sudoku | Data, options?: Limits): SudokuExactCandidates;
  /** The givens that would make a puzzle unique, or the clues that contradict each other. */
  diagnose(puzzle: Sudoku | Data, options?: Limits): SudokuDiagnosis;
  rate(puzzle: Sudoku | Data, options?: Limits): SudokuRating;
  explain(puzzle: Sudoku | Data, options?: SudokuExplainOptions): SudokuExplanation;
  /** In a state that is one text, a lone candidate is an entered digit. */
  hint(
    puzzle: Sudoku | Data,
    state?: string | SudokuState,
    options?: SudokuExplainOptions,
  ): SudokuHint;
  /** The first position on the way through the puzzle at which the technique is the next step. */
  findLesson(
    puzzle: Sudoku | Data,
    technique: string,
    options?: SudokuExplainOptions,
  ): SudokuLesson | undefined;
  /** Holds a state against the rules alone, and so gives nothing away. */
  check(puzzle: Sudoku | Data, state: string): SudokuCheck;
  /** As pencil marks: each digit leaves its peers, and nothing more is deduced. */
  candidates(puzzle: Sudoku | Data, state?: string): string;
  /** Makes `count` different puzzles, or fewer if the time, the patience or the puzzles run out. */
  generate(count: number, options?: SudokuGenerateOptions): (Sudoku & { solution: string })[];
  /** Makes `count` lessons, each from another puzzle, or fewer as `generate` does. */
  lessons(count: number, options: SudokuLessonOptions): SudokuLesson[];
  layout(puzzle: Sudoku | Data): SudokuLayout;
  /** The formats that can hold the puzzle. */
  formats(puzzle: Sudoku | Data): Format[];
  toText(puzzle: Sudoku | Data, format: string): string;
  toSvg(puzzle: Sudoku | Data, options?: SudokuSvgOptions): string;
}
