import type { Sudoku } from "gridwright";
import type { JSX } from "preact";
import type { Overlay } from "../board/overlay";
import { quick } from "../engine/connection";
import { play } from "../play/games";
import { at } from "../state/board";
import { pointsOf } from "../state/constraints";
import { report } from "../state/notices";
import { go } from "../state/route";
import { digitSymbols, givensOf, givenSpotsOf, isBlank } from "../state/sudoku";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { clueName, counted } from "../ui/words";
import { judge, judging, type Judgement } from "./judge";

export function overlayFor(puzzle: Sudoku, judgement: Judgement | undefined): Overlay {
  const { clashes, contradiction } = judgement ?? {};
  const cells = givensOf(puzzle);
  const givens = contradiction ? givenSpotsOf(contradiction) : [];
  const clued = (contradiction?.constraints ?? []).flatMap(pointsOf);
  return {
    clash: clashes,
    suspect: [...givens, ...clued.map((point) => ({ ...point, symbol: at(cells, point) }))],
  };
}

function Contradiction({ puzzle }: { puzzle: Sudoku }): JSX.Element {
  const givens = givenSpotsOf(puzzle).length;
  const parts = [
    ...(givens > 0 ? [counted(givens, "marked given")] : []),
    ...(puzzle.constraints ?? []).map(clueName),
  ];
  return <p>{parts.length > 0 ? `Not possible: ${parts.join("; ")}.` : "The rules allow none."}</p>;
}

function adviceOn({ best_givens: [best] = [], solutions_left: left = 0 }: Judgement): string {
  const outcome = left === 1 ? "make it unique" : `leave ${counted(left, "solution")}`;
  return best
    ? `${digitSymbols.charAt(best.digit - 1)} in row ${best.row}, column ${best.column} would ${outcome}.`
    : "It needs more givens or clues.";
}

/** The library's own form of a puzzle names all of its rules. */
async function playIt(puzzle: Sudoku, level: string | undefined): Promise<void> {
  play(await quick.sudoku.parse(JSON.stringify(puzzle)), { level });
  go("sudoku");
}

interface VerdictProps {
  puzzle: Sudoku;
  judgement: Judgement | undefined;
}

export function Verdict({ puzzle, judgement }: VerdictProps): JSX.Element | null {
  if (isBlank(puzzle)) {
    return (
      <Callout tone="info" title="Write givens, or add clues">
        <p>The verdict follows each change.</p>
      </Callout>
    );
  }
  if (!judgement) {
    return judging.activity.value !== undefined ? null : (
      <Callout tone="info" title="Stopped before a verdict">
        <Button label="Try again" icon="restart" onClick={judge} />
      </Callout>
    );
  }
  const { status, clashes, contradiction, level } = judgement;
  if (status === "unique") {
    return (
      <Callout tone="good" title={level ? `One solution, and ${level}` : "One solution"}>
        <Button
          label="Play it"
          icon="play"
          onClick={() => void playIt(puzzle, level).catch(report)}
        />
      </Callout>
    );
  }
  return status === "none" ? (
    <Callout tone="bad" title={clashes.length > 0 ? "The givens clash" : "No solution"}>
      {contradiction && <Contradiction puzzle={contradiction} />}
    </Callout>
  ) : (
    <Callout tone="warning" title="More than one solution">
      <p>{adviceOn(judgement)}</p>
    </Callout>
  );
}
