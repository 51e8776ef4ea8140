import type { Puzzle } from "gridwright";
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

export function nameOf(puzzle: Puzzle, level?: string): string {
  return puzzle.title ?? capitalised(`${level ?? ""} ${kindNames[puzzle.kind]}`.trim());
}

export function subtitleOf(puzzle: Puzzle): string {
  return sizeText(sizeOf(puzzle)) + (puzzle.author ? ` · by ${puzzle.author}` : "");
}
