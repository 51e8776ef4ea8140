// The picture in the Design view. It is saved at every change.

import { batch, computed, signal } from "@preact/signals";
import type { Board, Nonogram, Palette } from "gridwright";
import { inksOf } from "../board/inks";
import { Painter } from "../board/painter";
import { at, boardOf, type Point, type Size, type Spot } from "../state/board";
import { History } from "../state/history";
import { drawingRecord } from "../state/records";
import { load, save, watch } from "../state/store";

export interface Drawing {
  readonly cells: Board;
  readonly palette?: Palette | undefined;
  /** How much each cell of an imported picture matters, for the repair. */
  readonly firmness?: number[] | undefined;
  /** What the repair changed to make this drawing. */
  readonly edits?: Spot[] | undefined;
}

const key = "drawing";
const black = "#1d2433";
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

function loadDrawing(): (Drawing & { title: string }) | undefined {
  return load(key, drawingRecord, "The saved drawing");
}

const first = loadDrawing() ?? {
  title: "",
  cells: boardOf({ width: 15, height: 15 }, () => "."),
};

export const history = new History<Drawing>(first);
export const title = signal(first.title);
export const cursor = signal<Point>({ x: 0, y: 0 });

const record = computed(() => {
  const { cells, palette } = history.present.value;
  return { title: title.value, cells, palette };
});
let stored = JSON.stringify(record.peek());
record.subscribe((now) => {
  if (JSON.stringify(now) !== stored) {
    stored = JSON.stringify(now);
    save(key, now);
  }
});

// Or this tab would later write its older drawing over another tab's.
watch((changed) => {
  const theirs = changed === key ? loadDrawing() : undefined;
  if (theirs) {
    stored = JSON.stringify(theirs);
    batch(() => {
      history.push(theirs);
      title.value = theirs.title;
    });
  }
});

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

export function isEmpty({ cells }: Drawing): boolean {
  return cells.every((row) => /^\.*$/.test(row));
}

export function adopt(puzzle: Nonogram, cells: Board, firmness?: number[]): void {
  history.push({ cells, palette: puzzle.palette, firmness });
  title.value = puzzle.title ?? "";
}

export function resize(size: Size): void {
  const { cells, palette } = history.present.peek();
  history.push({ cells: boardOf(size, (point) => at(cells, point) || "."), palette });
}

export function clear(): void {
  history.push({ cells: history.present.peek().cells.map((row) => ".".repeat(row.length)) });
}

/** The drawing with one more colour, and its letter; nothing if it has enough. */
export function withNewColour(drawing: Drawing): [Drawing, string] | undefined {
  const palette = drawing.palette ?? { a: black };
  const letter = Array.from("abcdefghi").find((free) => !(free in palette));
  const colour = furtherColours.find((free) => !Object.values(palette).includes(free));
  const cells = drawing.cells.map((row) => row.replaceAll("#", "a"));
  return letter && colour
    ? [{ cells, palette: { ...palette, [letter]: colour } }, letter]
    : undefined;
}
