// What the Solve view has on its board.

import type { Puzzle } from "gridwright";
import { overlayOf, type Overlay } from "../board/overlay";
import { arguesFromCandidates } from "../engine/puzzles";
import { differences } from "../state/board";
import { afterSteps, startOf, type Position } from "../state/position";
import type { Findings, Showing } from "./open-puzzle";

export interface Scene {
  position: Position;
  overlay: Overlay;
}

/** There are always three choices, so that the controls keep still while a puzzle is typed. */
export function choicesOf({ solved, explained }: Findings): {
  choices: [Showing, string][];
  absent: Showing[];
} {
  const exists = {
    solution: solved?.solution,
    other: solved?.other,
    steps: explained?.steps.length,
  };
  return {
    choices: solved?.other
      ? [
          ["puzzle", "Puzzle"],
          ["solution", "Solution 1"],
          ["other", "Solution 2"],
        ]
      : [
          ["puzzle", "Puzzle"],
          ["solution", "Solution"],
          ["steps", "Steps"],
        ],
    absent: (["solution", "other", "steps"] as const).filter((showing) => !exists[showing]),
  };
}

export function sceneOf(
  puzzle: Puzzle,
  findings: Findings,
  showing: Showing,
  index: number,
): Scene {
  const { solved, explained, marks = {}, clashes, suspects } = findings;
  const start = startOf(puzzle);
  const [cells, otherCells] =
    showing === "other" ? [solved?.other, solved?.solution] : [solved?.solution, solved?.other];
  const steps = explained?.steps ?? [];
  const step = steps[index];
  if (showing === "steps" && step) {
    const before = afterSteps(puzzle, { ...start, marks }, steps.slice(0, index));
    // Candidates would only clutter the board until a step has argued from them.
    const needsMarks =
      Object.keys(start.marks).length > 0 || steps.slice(0, index + 1).some(arguesFromCandidates);
    return {
      position: needsMarks ? before : { ...before, marks: {} },
      overlay: overlayOf(step),
    };
  }
  if (showing !== "puzzle" && cells) {
    return {
      position: { cells, marks: {} },
      overlay: { difference: otherCells && differences(cells, otherCells) },
    };
  }
  return { position: start, overlay: { clash: clashes, suspect: suspects } };
}
