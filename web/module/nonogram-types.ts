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

/** A string for each row: `.` is empty, `?` undecided, and `#` or a colour's letter filled. */
export type Board = readonly string[];

/** From a letter, `a` to `z`, to `#rrggbb`. */
export type Palette = Readonly<Record<string, string>>;

/** Each colour is `#rrggbb`. */
export interface Colouring {
  /** Present for a puzzle of two colours or more. */
  palette?: Palette;
  /** The colour of `#`, if there is no palette and it is not black. */
  ink?: string;
  /** The colour of `.`, if it is not white. */
  background?: string;
}

export interface Details {
  title?: string;
  author?: string;
  copyright?: string;
  licence?: string;
  catalogue?: string;
  description?: string;
}

/** A nonogram, as the command's JSON has it. */
export interface Nonogram extends Details, Colouring {
  kind: "nonogram";
  width: number;
  height: number;
  /** The lengths of each line's runs. */
  rows: number[][];
  columns: number[][];
  /** With a palette, a clue has a letter for each run. */
  row_colours?: string[];
  column_colours?: string[];
  /** Cells that bind every solution. */
  givens?: Board;
  /** The picture that it came with. No solver looks at it. */
  solution?: Board;
  /** A player's board that it came with. */
  saved?: Board;
}

/** `easy` and `medium` are together the puzzles that line logic solves. */
export type NonogramLevel = "easy" | "medium" | "hard" | "expert";

export interface Mark extends Place {
  /** A character of a board. */
  cell: string;
}

export interface NonogramResult {
  status: Status;
  solution?: Board;
  /** A second solution. */
  other?: Board;
  /** For `partial` and `unknown`: cells that every solution shares. */
  known?: Board;
}

export interface NonogramRating {
  status: Status;
  /** Only for a `unique` puzzle. */
  level?: NonogramLevel;
  /** With `level`: the work of the whole solution, to one decimal. */
  effort?: number;
}

export interface NonogramStep extends Wording {
  technique: string;
  /** One of these two names the line whose clue forces the step. */
  row?: number;
  column?: number;
  premises: Mark[];
  /** For a contradiction, or a search with an argument: the assumption, then what would follow. */
  supposed?: Mark[];
  placements: Mark[];
  /** Colours that undecided cells cannot have. */
  eliminations: Mark[];
}

export interface NonogramExplanation extends NonogramRating {
  steps: NonogramStep[];
}

export interface NonogramHint {
  /** That of the puzzle. There are mistakes or steps only if it is `unique`. */
  status: Status;
  /** The state's wrong cells. If there are any, there are no steps. */
  mistakes: Mark[];
  /** One step that decides cells, after any that it needs which only rule colours out. */
  steps: NonogramStep[];
}

export interface NonogramCheck {
  /** Undecided cells count as empty. */
  solved: boolean;
  /** For each clue, the indices of the runs that a player may cross off. */
  rows: number[][];
  columns: number[][];
}

export interface NonogramGenerateOptions extends Limits {
  /** Gives the same puzzle as the command's `--seed`. The default is 0. */
  seed?: Seed;
  /** Which puzzle of the seed's series, from 0. On a small board, two may be the same. */
  index?: number;
  level?: NonogramLevel;
  fill?: number;
  cluster?: boolean;
  colours?: number;
}

/** Red, green, blue and opacity of each pixel, row by row. An ImageData is one. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

export interface ImageOptions {
  /** In cells. One of them may be left out, and then follows from the picture's proportions. */
  width?: number;
  height?: number;
  /** Up to this many, the background apart. The default is 1. */
  colours?: number;
  /** For black and white: fill the cells that are darker, from 0 to 255. Left out, it is chosen. */
  threshold?: number;
  /** Whether the dark parts are the background. Left out, they are if they surround the subject. */
  invert?: boolean;
  /** Cut off plain margins, as by default. */
  crop?: boolean;
  /** With both sides given, add empty cells rather than stretch the picture. */
  pad?: boolean;
  /** With both sides given, make one of them smaller rather than stretch the picture. */
  fit?: boolean;
  /** The only pixels to use. */
  area?: { left: number; top: number; width: number; height: number };
  /** In place of `colours`: use only these, such as `"#e33"` or `"red"`. */
  palette?: string[];
  /** For black and white. The default is `"tone"`. */
  style?: "tone" | "outline" | "silhouette";
  /** For the puzzle's details. */
  title?: string;
}

export interface Pixelation {
  /** It may not be fair yet. */
  puzzle: Nonogram & { solution: Board };
  /** For `repair`. */
  firmness: number[];
  threshold: number;
  inverted: boolean;
}

export interface RepairOptions extends Limits {
  seed?: Seed;
  /** The hardest that the puzzle may be. The default is `medium`. */
  level?: NonogramLevel;
  /** Keep the picture, and add givens instead. */
  reveal?: boolean;
  /** For each cell, row by row, from 0 if a change would hardly show to 255. */
  firmness?: ArrayLike<number>;
}

export interface Repair {
  /** `unique` if there is a `puzzle`. */
  status: Status;
  puzzle?: Nonogram & { solution: Board };
  /** The picture before the edits. Present with `puzzle`. */
  original?: Board;
  /** The changed cells with their new values, or the new givens. */
  edits: Mark[];
  revealed: Mark[];
  /** Whether the search came to its end. If the time ran out, the puzzle is fair all the same. */
  finished: boolean;
}

export interface NonogramSvgOptions {
  /** A solution, or a player's board. Left out, only the givens are shown. */
  state?: Board;
  /** If false, the board stands alone. */
  clues?: boolean;
  /** Stands above the puzzle. */
  title?: string;
}

/** A text or file must hold exactly one puzzle. */
export interface NonogramApi {
  names(): Names;
  parse(data: Data, options?: ParseOptions): Nonogram;
  /** A picture with one colour gives a black-and-white puzzle. */
  fromPicture(picture: Board, palette?: Palette): Nonogram;
  /** Also proves whether the solution is unique. */
  solve(puzzle: Nonogram | Data, options?: SolveOptions): NonogramResult;
  count(puzzle: Nonogram | Data, options?: CountOptions): CountResult;
  /** Lists them, up to a `limit` that is 1,000 by default. */
  solutions(puzzle: Nonogram | Data, options?: CountOptions): Solutions<Board>;
  /** Decides every cell that looking at one line at a time can, and no other. */
  nearestSolution(puzzle: Nonogram | Data, options?: Limits): NonogramResult;
  rate(puzzle: Nonogram | Data, options?: Limits): NonogramRating;
  explain(puzzle: Nonogram | Data, options?: Limits): NonogramExplanation;
  hint(puzzle: Nonogram | Data, state?: Board, options?: Limits): NonogramHint;
  /** Holds a state against the clues alone, and so gives nothing away. */
  check(puzzle: Nonogram | Data, state: Board): NonogramCheck;
  /** A puzzle with one solution; nothing if the time or the patience runs out. */
  generate(width: number, height: number, options?: NonogramGenerateOptions): Nonogram | undefined;
  /** Crops and scales a picture, and reduces its colours. */
  pixelate(pixels: Pixels, options: ImageOptions): Pixelation;
  /** Makes a puzzle fair by as few and as slight changes to its picture as it can find. */
  repair(puzzle: Nonogram | Data, options?: RepairOptions): Repair;
  /** A fair puzzle from a picture: `pixelate`, then `repair` with its firmness. */
  fromImage(pixels: Pixels, options: ImageOptions, repairOptions?: RepairOptions): Repair;
  /** The formats that can hold the puzzle. */
  formats(puzzle: Nonogram | Data): Format[];
  toText(puzzle: Nonogram | Data, format: string): string;
  toSvg(puzzle: Nonogram | Data, options?: NonogramSvgOptions): string;
}
