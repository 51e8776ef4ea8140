import type { Data, ParseOptions } from "./common.js";
import { onePuzzle } from "./read.js";
import type {
  Sudoku,
  SudokuApi,
  SudokuGenerateOptions,
  SudokuHint,
  SudokuLesson,
  SudokuStep,
} from "./sudoku-types.js";
import type { Call } from "./wasm.js";

/** As the engine gives it. */
interface HintedLesson extends Omit<SudokuLesson, "step"> {
  steps: [SudokuStep];
}

function lessonOf({ puzzle, state, steps: [step] }: HintedLesson): SudokuLesson {
  return { puzzle, state, step };
}

function generateArguments(
  count: number,
  { rating, effort, ...options }: SudokuGenerateOptions = {},
): object {
  return {
    ...options,
    count,
    "rating.low": rating?.low,
    "rating.high": rating?.high,
    "effort.low": effort?.low,
    "effort.high": effort?.high,
  };
}

export function sudokuApi(call: Call): SudokuApi {
  const parse = (input: Sudoku | Data, options?: ParseOptions): Sudoku =>
    onePuzzle<Sudoku>(call, "sudoku", input, options);
  const stated = (input: Sudoku | Data): object => {
    const puzzle = parse(input);
    // The JSON is for its rules and details, and would be refused for givens that clash.
    const area = (puzzle.box_height * puzzle.box_width) ** 2;
    const cells = puzzle.puzzle.length === area ? ".".repeat(area) : puzzle.puzzle;
    return { ...puzzle, json: JSON.stringify({ ...puzzle, puzzle: cells }) };
  };
  return {
    parse,
    names: () => call("sudoku.names"),
    solve: (puzzle, options) => call("sudoku.solve", { ...stated(puzzle), ...options }),
    count: (puzzle, options) => call("sudoku.count", { ...stated(puzzle), ...options }),
    solutions: (puzzle, options) => call("sudoku.solutions", { ...stated(puzzle), ...options }),
    canonicalForm: (puzzle) => call("sudoku.canonicalForm", stated(puzzle)),
    shuffle: (puzzle, options) => call("sudoku.shuffle", { ...stated(puzzle), ...options }),
    analyze: (puzzle) => call("sudoku.analyze", stated(puzzle)),
    minimize: (puzzle, options) => call("sudoku.minimize", { ...stated(puzzle), ...options }),
    exactCandidates: (puzzle, options) =>
      call("sudoku.exactCandidates", { ...stated(puzzle), ...options }),
    diagnose: (puzzle, options) => call("sudoku.diagnose", { ...stated(puzzle), ...options }),
    rate: (puzzle, options) => call("sudoku.rate", { ...stated(puzzle), ...options }),
    explain: (puzzle, options) => call("sudoku.explain", { ...stated(puzzle), ...options }),
    hint: (puzzle, state, options) => ({
      mistakes: [],
      steps: [],
      ...call<Pick<SudokuHint, "status">>("sudoku.hint", {
        ...stated(puzzle),
        ...options,
        state: state && typeof state !== "string" ? JSON.stringify(state) : state,
      }),
    }),
    findLesson(puzzle, technique, options) {
      const found = call<HintedLesson | null>("sudoku.findLesson", {
        ...stated(puzzle),
        ...options,
        technique,
      });
      return found ? lessonOf(found) : undefined;
    },
    check: (puzzle, state) => call("sudoku.check", { ...stated(puzzle), state }),
    candidates: (puzzle, state) => call("sudoku.candidates", { ...stated(puzzle), state }),
    generate: (count, options) => call("sudoku.generate", generateArguments(count, options)),
    lessons: (count, options) =>
      call<HintedLesson[]>("sudoku.lessons", generateArguments(count, options)).map(lessonOf),
    layout: (puzzle) => call("sudoku.layout", stated(puzzle)),
    formats: (puzzle) => call("sudoku.formats", stated(puzzle)),
    toText: (puzzle, format) => call("sudoku.toText", { ...stated(puzzle), format }),
    toSvg: (puzzle, { title, ...options } = {}) =>
      call("sudoku.toSvg", { ...stated(puzzle), ...options, heading: title }),
  };
}
