// The files or the text that Solve has open, and how they were read.

import type { Puzzle, ReadOptions, Reading } from "gridwright";
import type { Engine } from "../engine/connection";
import { Refusal } from "../state/notices";
import { variantRefusal } from "../state/sudoku";

const largestFile = 64 * 2 ** 20;
/** More of a file's puzzles than this are for the command line. */
const mostPuzzles = 1000;

/** A file or a text. It can be read again with other options. */
export interface Part extends Reading {
  source: File | string;
  options: ReadOptions;
}

export function puzzlesOf(parts: readonly Part[]): { puzzle: Puzzle; part: Part }[] {
  return parts.flatMap((part) => part.puzzles.map((puzzle) => ({ puzzle, part })));
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > largestFile) {
    throw new Refusal(`${file.name}: the page reads files of up to 64 MB.`);
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refusal(`${file.name}: it is not a file that can be read.`);
  });
  return new Uint8Array(buffer);
}

/** The boards show only classic rules, so each variant becomes an error. */
function withoutVariants(reading: Reading, file: string): Reading {
  const rulesOf = (puzzle: Puzzle): string[] | undefined =>
    puzzle.kind === "sudoku" ? puzzle.rules : undefined;
  const refused = reading.puzzles.flatMap((puzzle, index) => {
    const rules = rulesOf(puzzle);
    const cause = rules && variantRefusal(rules);
    const place = reading.puzzles.length > 1 ? `puzzle ${index + 1}` : "";
    const message = [file, place, cause].filter(Boolean).join(": ");
    return cause ? [{ message, file, line: 0, cause }] : [];
  });
  const [first, ...others] = reading.puzzles.filter((puzzle) => !rulesOf(puzzle));
  if (!first) {
    throw new Refusal(refused[0]?.message);
  }
  return { ...reading, puzzles: [first, ...others], errors: [...reading.errors, ...refused] };
}

/** Throws if there is no good puzzle in it. */
export async function read(
  engine: Engine,
  source: File | string,
  chosen: ReadOptions = {},
): Promise<Part> {
  const isText = typeof source === "string";
  const options = { ...chosen, file: isText ? undefined : source.name, limit: mostPuzzles };
  const reading = await engine.read(isText ? source : await bytesOf(source), options);
  return { ...withoutVariants(reading, options.file ?? ""), source, options };
}
