import type { Constraint, Puzzle } from "gridwright";
import { sizeOf, type Point, type Size } from "../state/board";

export const kindNames = { sudoku: "Sudoku", nonogram: "nonogram" } as const;

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function clock(seconds: number): string {
  const pad = (value: number): string => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`;
  return `${lead}:${pad(seconds)}`;
}

export function sizeText({ width, height }: Size): string {
  return `${width} × ${height}`;
}

export function placeText({ x, y }: Point): string {
  return `Row ${y + 1}, column ${x + 1}`;
}

export function dateText(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function clueName({ kind, cells, values = [] }: Constraint): string {
  const place = cells.length > 4 ? `${cells.length} cells from ${cells[0] ?? ""}` : cells.join(" ");
  return `${[capitalised(kind), ...values].join(" ")} at ${place}`;
}

export function nameOf(puzzle: Puzzle, level?: string): string {
  const rules = (puzzle.kind === "sudoku" && puzzle.rules) || [];
  const words = [level, ...(rules.length > 2 ? ["variant"] : rules), kindNames[puzzle.kind]];
  return puzzle.title ?? capitalised(words.filter(Boolean).join(" "));
}

/** It has the level where a title has taken its place in the name. */
export function subtitleOf(puzzle: Puzzle, level?: string): string {
  const { title, author } = puzzle;
  const parts = [
    sizeText(sizeOf(puzzle)),
    title && level && capitalised(level),
    author && `by ${author}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** What stands above a printed puzzle. */
export function headingOf(puzzle: Puzzle, level?: string): string | undefined {
  const { title } = puzzle;
  return !level ? title : title ? `${title} (${level})` : nameOf(puzzle, level);
}
