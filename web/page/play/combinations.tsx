import { useSignal } from "@preact/signals";
import type { Board, Constraint, Sudoku } from "gridwright";
import type { JSX } from "preact";
import { at, type Point } from "../state/board";
import { combinations, constraintsAt, pointsOf } from "../state/constraints";
import { digitSymbols } from "../state/sudoku";
import { counted } from "../ui/words";

const mostShown = 40;
/** A larger grid's cages can have millions. */
const largestSide = 16;

function isSummed({ kind, values }: Constraint): boolean {
  return kind === "killer" && values?.length === 1;
}

/** Lists the combinations that include the digits already written in the cage. */
function wordsFor(cage: Constraint, cells: Board): string {
  const [size, sum = 0] = [cage.cells.length, cage.values?.[0]];
  const written = pointsOf(cage).map((point) => at(cells, point).replace(".", ""));
  const sets = combinations(size, sum, cells.length)
    .map((digits) => digits.map((digit) => digitSymbols.charAt(digit - 1)).join(""))
    .filter((set) => written.every((symbol) => set.includes(symbol)));
  const more = sets.length > mostShown ? ` and ${sets.length - mostShown} more` : "";
  const list = sets.slice(0, mostShown).join(", ") || "none with the digits in it";
  return `${sum} in ${counted(size, "cell")}: ${list}${more}`;
}

interface CombinationsProps {
  puzzle: Sudoku;
  cells: Board;
  cursor: Point;
}

export function Combinations({ puzzle, cells, cursor }: CombinationsProps): JSX.Element | null {
  const isOpen = useSignal(false);
  const cages = constraintsAt(puzzle, cursor).filter(isSummed);
  return cells.length > largestSide || !puzzle.constraints?.some(isSummed) ? null : (
    <details class="help" onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}>
      <summary>Cage combinations</summary>
      {isOpen.value && (
        <p class="combinations">
          {cages.map((cage) => wordsFor(cage, cells)).join(". ") || "Choose a cell of a cage."}
        </p>
      )}
    </details>
  );
}
