// The picture in the Design view. It is saved at every change.

import { signal } from "@preact/signals";
import type { Board, Nonogram, Palette } from "gridwright";
import { inksOf } from "../board/inks";
import { Painter } from "../board/painter";
import { at, boardOf, type Point, type Size, type Spot } from "../state/board";
import { History, type Gesture } from "../state/history";
import { drawingRecord, type DrawingRecord } from "../state/records";
import { keysUnder, load, remove, save, watch } from "../state/store";

export interface Drawing extends Readonly<Pick<Nonogram, "author" | "copyright" | "licence">> {
  readonly title: string;
  readonly cells: Board;
  readonly palette?: Palette | undefined;
  /** How much each cell of an imported picture matters, for the repair. */
  readonly firmness?: number[] | undefined;
  /** What the repair changed to make this drawing. */
  readonly edits?: Spot[] | undefined;
}

/** A drawing that another has replaced. */
export interface Earlier {
  key: string;
  drawing: Drawing;
}

const key = "drawing";
const earlierFolder = "drawings";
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

function loadDrawing(): Drawing | undefined {
  return load(key, drawingRecord, "The saved drawing");
}

function loadEarlier(): Earlier[] {
  return keysUnder(earlierFolder)
    .sort()
    .reverse()
    .flatMap((key) => {
      const drawing = load(key, drawingRecord, "An earlier drawing");
      return drawing ? { key, drawing } : [];
    });
}

function recordOf({ title, cells, palette, author, copyright, licence }: Drawing): DrawingRecord {
  return { title, cells: [...cells], palette, author, copyright, licence };
}

/** Whether the two would be saved alike. */
export function isSame(first: Drawing, second: Drawing): boolean {
  return JSON.stringify(recordOf(first)) === JSON.stringify(recordOf(second));
}

let stored = loadDrawing() ?? { title: "", cells: boardOf({ width: 15, height: 15 }, () => ".") };

export const history = new History<Drawing>(stored);
/** The latest first. */
export const earlier = signal(loadEarlier());
export const cursor = signal<Point>({ x: 0, y: 0 });

history.present.subscribe((now) => {
  if (!isSame(now, stored)) {
    stored = now;
    save(key, recordOf(now));
  }
});

// Or this tab would later write its older drawing over another tab's.
watch((changed) => {
  const theirs = changed === key ? loadDrawing() : undefined;
  if (theirs) {
    stored = theirs;
    history.push(theirs);
  } else if (changed.startsWith(`${earlierFolder}/`)) {
    earlier.value = loadEarlier();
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

/** The drawing that it replaces stays saved, unless it is empty. */
export function replace(next: Drawing): void {
  const last = history.present.peek();
  const kept = [next, ...loadEarlier().map(({ drawing }) => drawing)];
  if (!isEmpty(last) && !kept.some((drawing) => isSame(drawing, last))) {
    save(`${earlierFolder}/${Date.now()}`, recordOf(last));
  }
  earlier.value = loadEarlier();
  history.push(next);
}

export function discard({ key }: Earlier): void {
  remove(key);
  earlier.value = loadEarlier();
}

export function adopt(puzzle: Nonogram, cells: Board, firmness?: number[]): void {
  const { title = "", palette, author, copyright, licence } = puzzle;
  replace({ title, cells, palette, firmness, author, copyright, licence });
}

let typing: { gesture: Gesture<Drawing>; drawing: Drawing } | undefined;

/** Changes to the title that follow each other are undone as one. */
export function rename(title: string): void {
  const last = history.present.peek();
  const gesture = typing?.drawing === last ? typing.gesture : history.begin();
  typing = { gesture, drawing: { ...last, title } };
  gesture.update(typing.drawing);
}

export function resize(size: Size): void {
  const last = recordOf(history.present.peek());
  history.push({ ...last, cells: boardOf(size, (point) => at(last.cells, point) || ".") });
}

/** The credits go with the picture. */
export function clear(): void {
  const { title, cells } = history.present.peek();
  history.push({ title, cells: cells.map((row) => ".".repeat(row.length)) });
}

/** The drawing with one more colour, and its letter; nothing if it has enough. */
export function withNewColour(drawing: Drawing): [Drawing, string] | undefined {
  const palette = drawing.palette ?? { a: black };
  const letter = Array.from("abcdefghi").find((free) => !(free in palette));
  const colour = furtherColours.find((free) => !Object.values(palette).includes(free));
  const cells = drawing.cells.map((row) => row.replaceAll("#", "a"));
  return letter && colour
    ? [{ ...recordOf(drawing), cells, palette: { ...palette, [letter]: colour } }, letter]
    : undefined;
}
