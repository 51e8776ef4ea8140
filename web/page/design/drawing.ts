// The picture in the Design view. It is saved at every change.

import { signal } from "@preact/signals";
import type { Board, Colouring, Details, Nonogram } from "gridwright";
import { black, inksOf } from "../board/inks";
import { Painter } from "../board/painter";
import {
  at,
  boardOf,
  sizeOfBoard,
  spotsWhere,
  type Point,
  type Size,
  type Spot,
} from "../state/board";
import { Draft } from "../state/draft";
import { drawingRecord, type DrawingRecord } from "../state/records";

export interface Drawing extends Readonly<
  Colouring & Pick<Details, "author" | "copyright" | "licence">
> {
  readonly title: string;
  readonly cells: Board;
  /** How much each cell of an imported picture matters, for the repair. */
  readonly firmness?: number[] | undefined;
  /** What the repair changed to make this drawing. */
  readonly edits?: Spot[] | undefined;
}

const furtherColours = [
  "#d9480f",
  "#1c7ed6",
  "#f2b705",
  "#2f9e44",
  "#9c36b5",
  "#8d5524",
  "#f783ac",
  "#868e96",
];

function recordOf(drawing: Drawing): DrawingRecord {
  const { title, cells, palette, ink, background, author, copyright, licence } = drawing;
  return { title, cells: [...cells], palette, ink, background, author, copyright, licence };
}

export function isEmpty({ cells }: Drawing): boolean {
  return cells.every((row) => /^\.*$/.test(row));
}

export const blank: Drawing = { title: "", cells: boardOf({ width: 15, height: 15 }, () => ".") };

export const draft = new Draft<Drawing>({
  key: "drawing",
  folder: "drawings",
  noun: "drawing",
  schema: drawingRecord,
  blank,
  recordOf,
  isWork: (drawing) => !isEmpty(drawing),
});
draft.followOtherTabs();

export const { history } = draft;
export const cursor = signal<Point>({ x: 0, y: 0 });

export const painter = new Painter({
  cursor,
  blank: ".",
  inks: () => inksOf(history.present.value.palette),
  cells: () => history.present.value.cells,
  isFixed: () => false,
  begin: () => {
    const [before, gesture] = [history.present.peek(), history.begin()];
    const update = (cells: Board): void => {
      gesture.update(cells === before.cells ? before : { ...before, cells, edits: undefined });
    };
    return { ...gesture, update };
  },
});

export function adopt(puzzle: Nonogram, cells: Board, firmness?: number[]): void {
  draft.replace({ ...recordOf({ ...puzzle, title: puzzle.title ?? "", cells }), firmness });
}

export function rename(title: string): void {
  history.amend((drawing) => ({ ...drawing, title }));
}

let resizing: { whole: Drawing; drawing: Drawing } | undefined;

/** Changes of size that follow each other all start from the drawing before the first. */
export function resize(size: Size, scales: boolean): void {
  const last = history.present.peek();
  const whole = resizing?.drawing === last ? resizing.whole : last;
  const { width, height } = sizeOfBoard(whole.cells);
  const sourceOf = ({ x, y }: Point): Point => ({
    x: Math.floor(((x + 0.5) * width) / size.width),
    y: Math.floor(((y + 0.5) * height) / size.height),
  });
  const cells = boardOf(size, (point) => at(whole.cells, scales ? sourceOf(point) : point) || ".");
  if (
    scales ||
    spotsWhere(whole.cells, (spot) => spot.symbol !== "." && !at(cells, spot)).length > 0
  ) {
    draft.keep(whole);
  }
  resizing = { whole, drawing: { ...recordOf(whole), cells } };
  history.push(resizing.drawing);
}

/** Adds so many columns at the left, and rows at the top. */
export function addMargin(margin: Point): void {
  const last = history.present.peek();
  const { width, height } = sizeOfBoard(last.cells);
  const cells = boardOf(
    { width: width + margin.x, height: height + margin.y },
    ({ x, y }) => at(last.cells, { x: x - margin.x, y: y - margin.y }) || ".",
  );
  history.push({ ...recordOf(last), cells });
}

/** The credits go with the picture. */
export function clear(): void {
  const { title, cells } = history.present.peek();
  draft.replace({ title, cells: cells.map((row) => ".".repeat(row.length)) });
}

/** The drawing with one more colour, and its letter; nothing if it has enough. */
export function withNewColour(drawing: Drawing): [Drawing, string] | undefined {
  const palette = drawing.palette ?? { a: drawing.ink ?? black };
  const letter = Array.from("abcdefghi").find((free) => !(free in palette));
  const colour = furtherColours.find((free) => !Object.values(palette).includes(free));
  const cells = drawing.cells.map((row) => row.replaceAll("#", "a"));
  return letter && colour
    ? [
        { ...recordOf(drawing), cells, ink: undefined, palette: { ...palette, [letter]: colour } },
        letter,
      ]
    : undefined;
}
