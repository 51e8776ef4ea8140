import type { Data, Format, ParseOptions } from "./common.js";
import { onePuzzle } from "./read.js";
import type {
  Nonogram,
  NonogramApi,
  NonogramCheck,
  NonogramExplanation,
  NonogramHint,
  NonogramRating,
  NonogramResult,
  Pixelation,
  Repair,
} from "./nonogram-types.js";
import type { Call } from "./wasm.js";

export function nonogramApi(call: Call): NonogramApi {
  const parse = (input: Nonogram | Data, options?: ParseOptions): Nonogram =>
    onePuzzle<Nonogram>(call, "nonogram", input, options);
  const ask = (name: string, input: Nonogram | Data, args?: object): unknown =>
    call(`nonogram.${name}`, { ...args, puzzle: JSON.stringify(parse(input)) });
  const api: NonogramApi = {
    parse,
    fromPicture: (picture, palette) =>
      call("nonogram.fromPicture", { puzzle: JSON.stringify({ palette, picture }) }) as Nonogram,
    solve: (puzzle, options) => ask("solve", puzzle, options) as NonogramResult,
    nearestSolution: (puzzle, options) => ask("nearestSolution", puzzle, options) as NonogramResult,
    rate: (puzzle, options) => ask("rate", puzzle, options) as NonogramRating,
    explain: (puzzle, options) => ask("explain", puzzle, options) as NonogramExplanation,
    hint: (puzzle, state, options) =>
      ask("hint", puzzle, { ...options, state: state?.join("/") }) as NonogramHint,
    check: (puzzle, state) => ask("check", puzzle, { state: state.join("/") }) as NonogramCheck,
    generate: (width, height, options) =>
      (call("nonogram.generate", { ...options, width, height }) as { puzzle?: Nonogram }).puzzle,
    pixelate: ({ width: pixelWidth, height: pixelHeight, data: rgba }, options) =>
      call("nonogram.pixelate", { ...options, pixelWidth, pixelHeight, rgba }) as Pixelation,
    repair: (puzzle, { firmness, ...options } = {}) =>
      ask("repair", puzzle, {
        ...options,
        firmness: firmness && Uint8ClampedArray.from(firmness),
      }) as Repair,
    fromImage(pixels, options, repairOptions) {
      const { puzzle, firmness } = api.pixelate(pixels, options);
      return api.repair(puzzle, { ...repairOptions, firmness });
    },
    formats: (puzzle) => (ask("formats", puzzle) as { formats: Format[] }).formats,
    toText: (puzzle, format) => (ask("toText", puzzle, { format }) as { text: string }).text,
    toSvg: (puzzle, { title, state, clues } = {}) =>
      (ask("toSvg", puzzle, { clues, heading: title, state: state?.join("/") }) as { text: string })
        .text,
  };
  return api;
}
