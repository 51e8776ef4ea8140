// The Sudoku that is being set. It is saved at every change, and its rules are always well-formed.

import type { Constraint, Sudoku } from "gridwright";
import * as v from "valibot";
import { Selection } from "../board/selection";
import { boardOf, clamp, sizeOf, type Point } from "../state/board";
import { Draft } from "../state/draft";
import { loadLayout } from "../state/layout";
import { Refusal } from "../state/notices";
import { settingRecord } from "../state/records";
import { boxOf, emptyGrid, isBlank, withGivens } from "../state/sudoku";
import { counted } from "../ui/words";

export const draft = new Draft<Sudoku>({
  key: "setting",
  folder: "settings",
  noun: "Sudoku in Design",
  schema: settingRecord,
  blank: emptyGrid(9),
  // Parsing puts the keys in one order, so that equal puzzles give equal JSON.
  recordOf: (puzzle) => v.parse(settingRecord, puzzle),
  isWork: (puzzle) => !isBlank(puzzle),
});
draft.followOtherTabs();

export const { history } = draft;
export const selection = new Selection();

history.present.subscribe((puzzle) => {
  const inside = (point: Point): Point => clamp(point, sizeOf(puzzle));
  const fits = selection.chosen.peek().every(({ x, y }) => Math.max(x, y) < sizeOf(puzzle).width);
  selection.moveTo(inside(selection.cursor.peek()), fits ? selection.chosen.peek() : []);
});

/** Drops the rule names that its clues or regions imply, so that none outlives its last clue. */
export function adopt(puzzle: Sudoku): void {
  const stated = ["jigsaw", ...(puzzle.constraints ?? []).map(({ kind }) => kind)];
  const rules = puzzle.rules?.filter((name) => !stated.includes(name));
  draft.replace({ ...puzzle, rules, level: undefined });
}

export function enter(symbol: string): void {
  const puzzle = history.present.peek();
  history.push(withGivens(puzzle, selection.points, symbol));
}

export function rename(title: string): void {
  history.amend((puzzle) => ({ ...puzzle, title: title || undefined }));
}

/** Throws the library's error, and changes nothing, if the rules would be malformed. */
async function changeRules(change: (puzzle: Sudoku) => Partial<Sudoku>): Promise<void> {
  const changed = (): Sudoku => ({ ...history.present.peek(), ...change(history.present.peek()) });
  await loadLayout(changed());
  history.push(changed());
}

export function toggleRule(name: string): Promise<void> {
  return changeRules(({ rules = [] }) => ({
    rules: rules.includes(name) ? rules.filter((other) => other !== name) : [...rules, name],
  }));
}

export function addClue(clue: Constraint): Promise<void> {
  return changeRules(({ constraints = [] }) => ({ constraints: [...constraints, clue] }));
}

export function removeClue(clue: Constraint): Promise<void> {
  return changeRules(({ constraints }) => ({
    constraints: constraints?.filter((other) => other !== clue),
  }));
}

export function restoreBoxes(): Promise<void> {
  return changeRules((puzzle) => {
    const { box_height, box_width } = emptyGrid(sizeOf(puzzle).width);
    return { box_height, box_width, regions: undefined };
  });
}

/** The region that has most of the cells trades its others for the rest, so all keep their size. */
export function makeRegion(points: readonly Point[]): Promise<void> {
  return changeRules((puzzle) => {
    const side = sizeOf(puzzle).width;
    if (points.length !== side) {
      throw new Refusal(`A region has ${counted(side, "cell")}, and not ${points.length}.`);
    }
    const boxes = boardOf(sizeOf(puzzle), (point) =>
      String.fromCharCode(65 + boxOf(puzzle, point)),
    );
    const labels = Array.from(puzzle.regions ?? boxes.join(""));
    const cells = points.map(({ x, y }) => y * side + x);
    const had = cells.map((cell) => labels[cell] ?? "");
    const countOf = (label: string): number => had.filter((other) => other === label).length;
    const own = had.reduce((best, label) => (countOf(label) > countOf(best) ? label : best));
    const traded = had.filter((label) => label !== own);
    const regions = labels.map((label, cell) =>
      cells.includes(cell) ? own : label === own ? traded.shift() : label,
    );
    return { regions: regions.join(""), box_height: 1, box_width: side };
  });
}
