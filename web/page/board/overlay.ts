// What hints and verdicts draw over a board.

import type { Puzzle } from "gridwright";
import type { Step } from "../engine/puzzles";
import { sizeOf, type Point, type Size, type Spot } from "../state/board";

/** Each has a shape of its own as well as a colour. These words explain it. */
export const roleNames = {
  premise: "reason",
  supposed: "supposed",
  placement: "follows",
  elimination: "ruled out",
  mistake: "mistake",
  clash: "clash",
  difference: "solutions differ",
  unreached: "out of line logic's reach",
  edit: "changed",
} as const;

export type Role = keyof typeof roleNames;

export interface Area extends Point, Size {}

export interface Overlay extends Partial<Record<Role, readonly Spot[]>> {
  /** Where to look. */
  readonly areas?: readonly Area[];
}

export interface Sign extends Spot {
  readonly role: Role;
}

export function rolesIn(overlay: Overlay): Role[] {
  return (Object.keys(roleNames) as Role[]).filter((role) => overlay[role]?.length);
}

/** For each row, its signs. */
export function signsOf(overlay: Overlay): Partial<Record<number, Sign[]>> {
  const rows: Partial<Record<number, Sign[]>> = {};
  for (const role of rolesIn(overlay)) {
    for (const spot of overlay[role] ?? []) {
      (rows[spot.y] ??= []).push({ ...spot, role });
    }
  }
  return rows;
}

const boxNames = ["top", "middle", "bottom"].flatMap((band) =>
  ["left", "middle", "right"].map((stack) => (band === stack ? "centre" : `${band}-${stack}`)),
);

/** The rows, columns, boxes and cells that a nudge names. */
export function areasIn(puzzle: Puzzle, nudge: string): Area[] {
  const { width, height } = sizeOf(puzzle);
  const cell = /r(?:ow )?(\d+)(?:c|,? column )(\d+)/g;
  const cells = Array.from(nudge.matchAll(cell), ([, row, column]) => ({
    x: Number(column) - 1,
    y: Number(row) - 1,
    width: 1,
    height: 1,
  }));
  const houses = boxNames
    .reduce(
      (text, name, index) => text.replace(`the ${name} box`, `box ${index + 1}`),
      nudge.replace(cell, ""),
    )
    .matchAll(/(row|column|box)\w* (\d+(?:(?:,| and) \d+)*)/g);
  const house = (kind: string, index: number): Area => {
    if (kind === "box" && puzzle.kind === "sudoku") {
      const { box_width: wide, box_height: high } = puzzle;
      return { x: (index % high) * wide, y: index - (index % high), width: wide, height: high };
    }
    return kind === "row"
      ? { x: 0, y: index, width, height: 1 }
      : { x: index, y: 0, width: 1, height };
  };
  return [...houses]
    .flatMap(([, kind = "", list = ""]) => list.split(/\D+/).map((n) => house(kind, Number(n) - 1)))
    .concat(cells);
}

export function overlayOf(puzzle: Puzzle, step: Step): Overlay {
  return {
    areas: areasIn(puzzle, step.nudge),
    premise: step.premises,
    supposed: step.supposed,
    placement: step.placements,
    elimination: step.eliminations,
  };
}
