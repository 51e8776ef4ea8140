import type { Data, ParseOptions } from "./common.js";
import type {
  Board,
  Nonogram,
  NonogramApi,
  NonogramHint,
  NonogramResult,
  Repair,
} from "./nonogram-types.js";
import { onePuzzle } from "./read.js";
import type { Call } from "./wasm.js";

/** The command's JSON has the cells that are known in the place of a solution. */
function withKnown({ solution, ...result }: NonogramResult): NonogramResult {
  const isWhole = result.status !== "partial" && result.status !== "unknown";
  return solution ? { ...result, [isWhole ? "solution" : "known"]: solution } : result;
}

export function nonogramApi(call: Call): NonogramApi {
  const parse = (input: Nonogram | Data, options?: ParseOptions): Nonogram =>
    onePuzzle<Nonogram>(call, "nonogram", input, options);
  const stated = (input: Nonogram | Data, options?: object, state?: Board): object => ({
    ...options,
    json: JSON.stringify(parse(input)),
    state: state?.join("/"),
  });
  const api: NonogramApi = {
    parse,
    names: () => call("nonogram.names"),
    fromPicture: (picture, palette) =>
      call("nonogram.fromPicture", { json: JSON.stringify({ palette, picture }) }),
    solve: (puzzle, options) => withKnown(call("nonogram.solve", stated(puzzle, options))),
    nearestSolution: (puzzle, options) =>
      withKnown(call("nonogram.nearestSolution", stated(puzzle, options))),
    count: (puzzle, options) => call("nonogram.count", stated(puzzle, options)),
    solutions: (puzzle, options) => call("nonogram.solutions", stated(puzzle, options)),
    rate: (puzzle, options) => call("nonogram.rate", stated(puzzle, options)),
    explain: (puzzle, options) => call("nonogram.explain", stated(puzzle, options)),
    hint: (puzzle, state, options) => ({
      mistakes: [],
      steps: [],
      ...call<Pick<NonogramHint, "status">>("nonogram.hint", stated(puzzle, options, state)),
    }),
    check: (puzzle, state) => call("nonogram.check", stated(puzzle, {}, state)),
    generate: (width, height, options) =>
      call<Nonogram | null>("nonogram.generate", { ...options, width, height }) ?? undefined,
    pixelate: ({ width: pixelWidth, height: pixelHeight, data: rgba }, { area, ...options }) =>
      call("nonogram.pixelate", {
        ...options,
        pixelWidth,
        pixelHeight,
        rgba,
        areaLeft: area?.left,
        areaTop: area?.top,
        areaWidth: area?.width,
        areaHeight: area?.height,
      }),
    repair: (puzzle, { firmness, ...options } = {}) => ({
      edits: [],
      revealed: [],
      ...call<Omit<Repair, "edits" | "revealed">>("nonogram.repair", {
        ...stated(puzzle, options),
        firmness: firmness && Uint8ClampedArray.from(firmness),
      }),
    }),
    fromImage(pixels, options, repairOptions) {
      const { puzzle, firmness } = api.pixelate(pixels, options);
      return api.repair(puzzle, { ...repairOptions, firmness });
    },
    formats: (puzzle) => call("nonogram.formats", stated(puzzle)),
    toText: (puzzle, format) => call("nonogram.toText", stated(puzzle, { format })),
    toSvg: (puzzle, { title, state, clues } = {}) =>
      call("nonogram.toSvg", stated(puzzle, { clues, heading: title }, state)),
  };
  return api;
}
