// The cages, lines and other clues of a variant.

import type { Constraint, Sudoku } from "gridwright";
import { range, type Point } from "./board";

const outsideKinds = ["sandwich", "x-sum", "skyscraper", "little-killer"];

export function cellName({ x, y }: Point): string {
  return `r${y + 1}c${x + 1}`;
}

export function pointsOf({ cells }: Constraint): Point[] {
  return cells.map((name) => {
    const [row = 0, column = 0] = name.slice(1).split("c").map(Number);
    return { x: column - 1, y: row - 1 };
  });
}

export function constraintsAt({ constraints = [] }: Sudoku, point: Point): Constraint[] {
  return constraints.filter(({ cells }) => cells.includes(cellName(point)));
}

export function isOutside({ kind }: Pick<Constraint, "kind">): boolean {
  return outsideKinds.includes(kind);
}

export function isCage({ kind }: Constraint): boolean {
  return kind === "killer" || kind === "sum";
}

/** The sets of `size` different digits from `least` to `most` that add up to `sum`, each rising. */
export function combinations(size: number, sum: number, most: number, least = 1): number[][] {
  if (size === 0 || sum < size * least || sum > size * most) {
    return size === 0 && sum === 0 ? [[]] : [];
  }
  return range(most - least + 1).flatMap((step) =>
    combinations(size - 1, sum - least - step, most, least + step + 1).map((rest) => [
      least + step,
      ...rest,
    ]),
  );
}
