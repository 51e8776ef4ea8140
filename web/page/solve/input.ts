// The files or the text that Solve has open, and how they were read.

import type { Puzzle, ReadOptions, Reading } from "gridwright";
import type { Engine } from "../engine/connection";
import { Refusal } from "../state/notices";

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

/** Throws if there is no good puzzle in it. */
export async function read(
  engine: Engine,
  source: File | string,
  chosen: ReadOptions = {},
): Promise<Part> {
  const isText = typeof source === "string";
  const options = { ...chosen, file: isText ? undefined : source.name, limit: mostPuzzles };
  const reading = await engine.read(isText ? source : await bytesOf(source), options);
  return { ...reading, source, options };
}
