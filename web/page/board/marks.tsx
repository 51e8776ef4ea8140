// The pencil marks in a Sudoku's cell.

import type { Sudoku } from "gridwright";
import type { JSX } from "preact";
import { sizeOf } from "../state/board";
import { isCage } from "../state/constraints";

/** The square of a cell in which each digit's mark has a place of its own. Lengths are in cells. */
export interface MarkFrame {
  left: number;
  top: number;
  width: number;
  /** How many marks are in a row. */
  across: number;
}

export function hasCages({ constraints = [] }: Sudoku): boolean {
  return constraints.some(isCage);
}

/** It keeps clear of a cage's sum. */
export function markFrameOf(puzzle: Sudoku): MarkFrame {
  const across = Math.ceil(Math.sqrt(sizeOf(puzzle).width));
  return hasCages(puzzle)
    ? { left: 0.22, top: 0.28, width: 0.64, across }
    : { left: 0.05, top: 0.05, width: 0.9, across };
}

interface MarksProps {
  /** A place for each of these. */
  symbols: string;
  marks: string;
  classOf: (symbol: string) => string;
  /** Leaves no gaps, and so has room for larger marks. */
  packed: boolean;
}

export function CentreMarks({ symbols, marks, classOf, packed }: MarksProps): JSX.Element {
  const across = Math.max(2, Math.ceil(Math.sqrt(marks.length)));
  return (
    <div class={packed ? "marks packed" : "marks"} style={packed ? { "--marks": across } : {}}>
      {Array.from(packed ? marks : symbols, (symbol) => (
        <span key={symbol} class={classOf(symbol)}>
          {(marks.includes(symbol) || classOf(symbol)) && `${symbol} `}
        </span>
      ))}
    </div>
  );
}

/** The corners fill first, then the edges. */
const places = ["1/1", "1/3", "3/1", "3/3", "1/2", "3/2", "2/1", "2/3"];

export function CornerMarks({ marks }: { marks: string }): JSX.Element {
  return (
    <div class="corners">
      {places.slice(0, marks.length).map((place, index) => (
        <span key={place} style={{ gridArea: place }}>
          {Array.from(marks).filter((_, other) => other % places.length === index)}
        </span>
      ))}
    </div>
  );
}
