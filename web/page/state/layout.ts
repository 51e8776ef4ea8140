// What the library says of a variant's rules: how they look, read and join cells.

import { signal } from "@preact/signals";
import type { Sudoku, SudokuLayout } from "gridwright";
import { quick } from "../engine/connection";
import { sizeOf, type Point } from "./board";
import { boxOf, isVariant } from "./sudoku";

const mostKept = 20;
const known = signal<readonly (readonly [key: string, layout: SudokuLayout])[]>([]);

function keyOf({ box_height, box_width, rules, regions, constraints }: Sudoku): string {
  return JSON.stringify([box_height, box_width, rules, regions, constraints]);
}

/** Nothing for a classic puzzle, or until `loadLayout` has ended. */
export function layoutOf(puzzle: Sudoku): SudokuLayout | undefined {
  const wanted = keyOf(puzzle);
  return known.value.find(([key]) => key === wanted)?.[1];
}

/** Throws if the rules are malformed. */
export async function loadLayout(puzzle: Sudoku): Promise<void> {
  if (isVariant(puzzle) && !layoutOf(puzzle)) {
    const layout = await quick.sudoku.layout(puzzle);
    known.value = [...known.value.slice(1 - mostKept), [keyOf(puzzle), layout]];
  }
}

/** Tells whether two cells are the same one, or must differ. */
export function sightOf(puzzle: Sudoku): (first: Point, second: Point) => boolean {
  const side = sizeOf(puzzle).width;
  const peers = layoutOf(puzzle)?.peers;
  const isClassic = !isVariant(puzzle);
  return (first, second) =>
    first.x === second.x ||
    first.y === second.y ||
    (isClassic
      ? boxOf(puzzle, first) === boxOf(puzzle, second)
      : (peers?.[first.y * side + first.x]?.includes(second.y * side + second.x) ?? false));
}
