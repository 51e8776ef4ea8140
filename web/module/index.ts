import type { Data } from "./common.js";
import { nonogramApi } from "./nonogram.js";
import type { NonogramApi } from "./nonogram-types.js";
import { read, type ReadOptions, type Reading } from "./read.js";
import { sudokuApi } from "./sudoku.js";
import type { SudokuApi } from "./sudoku-types.js";
import { connect } from "./wasm.js";

export type * from "./common.js";
export { GridwrightError, type Fault } from "./error.js";
export type * from "./nonogram-types.js";
export type { Puzzle, ReadOptions, Reading } from "./read.js";
export type * from "./sudoku-types.js";

/** Every call runs to its end on the calling thread, and throws GridwrightError for bad input. */
export interface Gridwright {
  readonly version: string;
  /** The puzzles of a text or file in any format. Throws if there is no good one. */
  readonly read: (data: Data, options?: ReadOptions) => Reading;
  readonly sudoku: SudokuApi;
  readonly nonogram: NonogramApi;
}

/** `wasm` is the address of gridwright.wasm, or its compiled form. Left out, it lies beside this. */
export async function load(wasm?: URL | WebAssembly.Module): Promise<Gridwright> {
  const call = await connect(wasm);
  return {
    version: call("version"),
    read: (data, options) => read(call, data, options),
    sudoku: sudokuApi(call),
    nonogram: nonogramApi(call),
  };
}
