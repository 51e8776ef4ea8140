import type { Data, Format, ParseOptions } from "./common.js";
import { onePuzzle } from "./read.js";
import type {
  Sudoku,
  SudokuApi,
  SudokuCheck,
  SudokuExplanation,
  SudokuHint,
  SudokuRating,
  SudokuResult,
} from "./sudoku-types.js";
import type { Call } from "./wasm.js";

export function sudokuApi(call: Call): SudokuApi {
  const parse = (input: Sudoku | Data, options?: ParseOptions): Sudoku =>
    onePuzzle<Sudoku>(call, "sudoku", input, options);
  const ask = (name: string, input: Sudoku | Data, args?: object): unknown =>
    call(`sudoku.${name}`, { ...parse(input), ...args });
  return {
    parse,
    solve: (puzzle, options) => ask("solve", puzzle, options) as SudokuResult,
    rate: (puzzle, options) => ask("rate", puzzle, options) as SudokuRating,
    explain: (puzzle, options) => ask("explain", puzzle, options) as SudokuExplanation,
    hint: (puzzle, state, options) => ask("hint", puzzle, { ...options, state }) as SudokuHint,
    check: (puzzle, state) => ask("check", puzzle, { state }) as SudokuCheck,
    candidates: (puzzle, state) =>
      (ask("candidates", puzzle, { state }) as { candidates: string }).candidates,
    generate(count, { rating, ...options } = {}) {
      const made = call("sudoku.generate", { ...options, ...rating, count });
      return (made as { puzzles: (Sudoku & { solution: string })[] }).puzzles;
    },
    formats: (puzzle) => (ask("formats", puzzle) as { formats: Format[] }).formats,
    toText: (puzzle, format) => (ask("toText", puzzle, { format }) as { text: string }).text,
    toSvg: (puzzle, { title, ...options } = {}) =>
      (ask("toSvg", puzzle, { ...options, heading: title }) as { text: string }).text,
  };
}
