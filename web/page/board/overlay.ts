// What hints and verdicts draw over a board.

import type { Link, Step } from "../engine/puzzles";
import type { Point, Size, Spot } from "../state/board";

/** Each has a shape of its own as well as a colour. These words explain it. */
export const roleNames = {
  premise: "reason",
  supposed: "supposed",
  placement: "follows",
  elimination: "ruled out",
  mistake: "mistake",
  clash: "clash",
  suspect: "suspect",
  difference: "solutions differ",
  unreached: "out of line logic's reach",
  edit: "changed",
} as const;

type Role = keyof typeof roleNames;

export interface Area extends Point, Size {}

export interface Overlay extends Partial<Record<Role, readonly Spot[]>> {
  /** Where to look. */
  readonly areas?: readonly Area[];
  readonly links?: readonly Link[];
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

export function overlayOf(step: Step): Overlay {
  return {
    areas: step.areas,
    premise: step.premises,
    supposed: step.supposed,
    placement: step.placements,
    elimination: step.eliminations,
    links: step.links,
  };
}
