import type { Sudoku } from "gridwright";
import type { Engine } from "../engine/connection";
import type { Spot } from "../state/board";
import { givenSpotsOf, withGivens } from "../state/sudoku";

/** In seconds, for each search. */
const limits = { timeout: 2 };

/**
 * The givens that may be the typo in a puzzle with no solution. A single wrong one is in every
 * contradiction, and the puzzle has a solution without it. If erasing no single given is enough,
 * all the givens of one contradiction are suspect.
 */
export async function suspectsIn(engine: Engine, puzzle: Sudoku): Promise<Spot[]> {
  const { contradiction } = await engine.sudoku.diagnose(puzzle, limits);
  const involved = contradiction ? givenSpotsOf(contradiction) : [];
  const suspects: Spot[] = [];
  for (const spot of involved) {
    const rest = withGivens(puzzle, [spot], ".");
    if ((await engine.sudoku.solve(rest, { ...limits, first: true })).status !== "none") {
      suspects.push(spot);
    }
  }
  return suspects.length > 0 ? suspects : involved;
}
