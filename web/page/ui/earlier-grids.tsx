import type { Puzzle } from "gridwright";
import type { JSX } from "preact";
import { Thumbnail } from "../board/picture";
import type { Draft } from "../state/draft";
import { startOf } from "../state/position";
import { SavedList } from "./saved-list";
import { counted, nameOf } from "./words";

function detailOf(puzzle: Puzzle): string {
  const givens = startOf(puzzle).cells.join("").replaceAll(".", "").length;
  const clues = puzzle.kind === "sudoku" ? (puzzle.constraints?.length ?? 0) : 0;
  return counted(givens, "given") + (clues > 0 ? `, ${counted(clues, "clue")}` : "");
}

interface EarlierGridsProps<T> {
  draft: Draft<T>;
  puzzleOf: (value: T) => Puzzle;
}

/** The Sudoku that were typed in, and then cleared or replaced. */
export function EarlierGrids<T>({ draft, puzzleOf }: EarlierGridsProps<T>): JSX.Element {
  return (
    <SavedList
      heading={<h2>Earlier grids</h2>}
      items={draft.earlier.map((earlier) => {
        const puzzle = puzzleOf(earlier.value);
        return {
          ...earlier,
          name: nameOf(puzzle),
          detail: detailOf(puzzle),
          picture: <Thumbnail puzzle={puzzle} cells={startOf(puzzle).cells} />,
          onContinue: () => draft.resume(earlier),
        };
      })}
      onDelete={(key) => draft.discard(key)}
    />
  );
}
