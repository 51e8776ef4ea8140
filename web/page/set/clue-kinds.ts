// The clues that a setter can add. The library says what is wrong with a malformed one.

import type { Constraint } from "gridwright";
import { isAt, clamp, range, type Point } from "../state/board";
import { cellName, isOutside } from "../state/constraints";
import { Refusal } from "../state/notices";

interface ClueKind {
  label: string;
  /** What its number is, if it takes one. */
  value?: string;
}

interface ClueGroup {
  label: string;
  /** Which cells to select. */
  how: string;
  kinds: Record<string, ClueKind>;
}

export const clueGroups: ClueGroup[] = [
  {
    label: "Areas",
    how: "Select its cells.",
    kinds: {
      killer: { label: "Killer cage", value: "Sum" },
      region: { label: "Jigsaw region" },
      "extra-region": { label: "Extra region" },
      odd: { label: "Odd digits" },
      even: { label: "Even digits" },
      maximum: { label: "Maximum" },
      minimum: { label: "Minimum" },
    },
  },
  {
    label: "Lines",
    how: "Select its cells in order, from any bulb.",
    kinds: {
      thermo: { label: "Thermometer" },
      arrow: { label: "Arrow" },
      "double-arrow": { label: "Double arrow" },
      between: { label: "Between line" },
      lockout: { label: "Lockout line", value: "Gap" },
      renban: { label: "Renban line" },
      nabner: { label: "Nabner line" },
      whisper: { label: "Whisper line", value: "Gap" },
      palindrome: { label: "Palindrome" },
      zipper: { label: "Zipper line" },
      "region-sum": { label: "Region sum line" },
      entropic: { label: "Entropic line" },
      modular: { label: "Modular line", value: "Modulus" },
    },
  },
  {
    label: "Dots",
    how: "Select the cells that it touches, any greater one first.",
    kinds: {
      "white-dot": { label: "White dot", value: "Gap" },
      "black-dot": { label: "Black dot", value: "Ratio" },
      xv: { label: "X or V", value: "10 or 5" },
      "greater-than": { label: "Greater than" },
      quadruple: { label: "Quadruple", value: "Digits" },
    },
  },
  {
    label: "Outside the grid",
    how: "Select the cell beside the clue, then the next one on its way.",
    kinds: {
      sandwich: { label: "Sandwich", value: "Sum" },
      "x-sum": { label: "X-sum", value: "Sum" },
      skyscraper: { label: "Skyscraper", value: "Count" },
      "little-killer": { label: "Little killer", value: "Sum" },
    },
  },
];

export const wholeGridRules = {
  diagonal: "Diagonals",
  windoku: "Windoku",
  disjoint: "Disjoint groups",
  "anti-knight": "Anti-knight",
  "anti-king": "Anti-king",
  "non-consecutive": "Non-consecutive",
  "anti-ratio": "All black dots given",
  "anti-xv": "All X and V given",
};

/** From the first cell through the second, to the border. */
function rayOf(points: readonly Point[], side: number): readonly Point[] {
  const [first, second] = points;
  if (!first || !second) {
    return points;
  }
  return range(side)
    .map((step) => ({
      x: first.x + step * Math.sign(second.x - first.x),
      y: first.y + step * Math.sign(second.y - first.y),
    }))
    .filter((point) => isAt(point, clamp(point, { width: side, height: side })));
}

export function clueOf(
  kind: string,
  points: readonly Point[],
  typed: string,
  side: number,
): Constraint {
  if (!/^[\d\s,]*$/.test(typed)) {
    throw new Refusal("A clue's value must be a whole number.");
  }
  const values = typed.match(kind === "quadruple" && side <= 9 ? /\d/g : /\d+/g)?.map(Number);
  return {
    kind,
    cells: (isOutside({ kind }) ? rayOf(points, side) : points).map(cellName),
    values,
  };
}
