// Boards as rows of characters, and their cells.

import type { Board, Nonogram, Puzzle } from "gridwright";

/** From 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Spot extends Point {
  readonly symbol: string;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Past this, a board is only shown as a picture: an element for each cell would be too slow. */
export const largestPlayable = 100;

export function sizeOf(puzzle: Puzzle): Size {
  if (puzzle.kind === "nonogram") {
    return puzzle;
  }
  const side = puzzle.box_height * puzzle.box_width;
  return { width: side, height: side };
}

export function sizeOfBoard(cells: Board): Size {
  return { width: cells[0]?.length ?? 0, height: cells.length };
}

export function isPlayable(puzzle: Puzzle): boolean {
  const { width, height } = sizeOf(puzzle);
  return Math.max(width, height) <= largestPlayable;
}

/** A file's saved board may be the whole picture too. */
export function withoutAnswers(puzzle: Nonogram): Nonogram {
  return { ...puzzle, solution: undefined, saved: undefined };
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function boardOf({ width, height }: Size, symbolAt: (point: Point) => string): Board {
  return range(height).map((y) =>
    range(width)
      .map((x) => symbolAt({ x, y }))
      .join(""),
  );
}

/** Empty outside the board. */
export function at(cells: Board, { x, y }: Point): string {
  return cells[y]?.charAt(x) ?? "";
}

export function spotsWhere(cells: Board, wants: (spot: Spot) => boolean): Spot[] {
  const spots: Spot[] = [];
  cells.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const spot = { x, y, symbol: row.charAt(x) };
      if (wants(spot)) {
        spots.push(spot);
      }
    }
  });
  return spots;
}

/** The cells of `cells` that `other` has otherwise. */
export function differences(cells: Board, other: Board): Spot[] {
  return spotsWhere(cells, (spot) => spot.symbol !== at(other, spot));
}

/** The same board if nothing changes. */
export function write(cells: Board, spots: readonly Spot[]): Board {
  let rows: string[] | undefined;
  for (const spot of spots) {
    const row = (rows ?? cells)[spot.y];
    if (row !== undefined && row[spot.x] !== spot.symbol) {
      rows ??= [...cells];
      rows[spot.y] = row.slice(0, spot.x) + spot.symbol + row.slice(spot.x + 1);
    }
  }
  return rows ?? cells;
}

/** The cells nearest to a straight line, both ends included. */
export function line(from: Point, to: Point): Point[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return range(length + 1).map((step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / (length || 1)),
    y: Math.round(from.y + ((to.y - from.y) * step) / (length || 1)),
  }));
}

export function clamp({ x, y }: Point, { width, height }: Size): Point {
  return { x: Math.min(Math.max(x, 0), width - 1), y: Math.min(Math.max(y, 0), height - 1) };
}

/** Whether its cells may be too small to hit, when all of them are in view. */
export function isCrowded(puzzle: Puzzle): boolean {
  const { width, height } = sizeOf(puzzle);
  return Math.max(width, height) > 10 && isPlayable(puzzle);
}

export function isAt(first: Point, second: Point): boolean {
  return first.x === second.x && first.y === second.y;
}
