import type { Board, Puzzle, Sudoku } from "gridwright";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Keypad, symbolOfKey } from "../board/keypad";
import { Legend } from "../board/legend";
import { NonogramBoard } from "../board/nonogram-board";
import { RuleList } from "../board/rules";
import { StepText } from "../board/step-text";
import { SudokuBoard } from "../board/sudoku-board";
import { adopt } from "../design/drawing";
import { play } from "../play/games";
import { adopt as adoptSudoku } from "../set/setting";
import { at, isCrowded, isPlayable } from "../state/board";
import { go } from "../state/route";
import { givensOf, isBlank } from "../state/sudoku";
import { Button } from "../ui/button";
import { Activity, Callout } from "../ui/callout";
import { Choice } from "../ui/choice";
import { EarlierGrids } from "../ui/earlier-grids";
import { HistoryButtons, historyKey } from "../ui/history-controls";
import { Share } from "../ui/share";
import { Stepper } from "../ui/stepper";
import { Tray } from "../ui/tray";
import { nameOf, subtitleOf } from "../ui/words";
import { Workspace } from "../ui/workspace";
import { ClueFields } from "./clue-fields";
import {
  advance,
  clear,
  draft,
  enter,
  findings,
  history,
  isEditable,
  runner,
  selection,
  showing,
  startExamining,
  stepIndex,
} from "./open-puzzle";
import { InputNotes, PuzzleStepper } from "./input-notes";
import { choicesOf, sceneOf, type Scene } from "./scene";
import { Source } from "./source";
import { Verdict } from "./verdict";

/** The picture that a nonogram came with, or else its first solution. */
function pictureOf(puzzle: Puzzle): Board | undefined {
  return puzzle.kind === "nonogram"
    ? (puzzle.solution ?? findings.value.solved?.solution)
    : undefined;
}

function PuzzleActions({ puzzle }: { puzzle: Puzzle }): JSX.Element | null {
  const { solved, explained } = findings.value;
  const picture = pictureOf(puzzle);
  const isFair = solved?.status === "unique";
  return !isPlayable(puzzle) || !(isFair || picture || isEditable(puzzle)) ? null : (
    <div class="pair">
      {isFair && (
        <Button
          label="Play it"
          icon="play"
          onClick={() => {
            play(puzzle, { level: explained?.level });
            go(puzzle.kind);
          }}
        />
      )}
      {isEditable(puzzle) && (
        <Button
          label="Edit it"
          icon="pencil"
          onClick={() => {
            adoptSudoku(puzzle);
            go("set");
          }}
        />
      )}
      {puzzle.kind === "nonogram" && picture && (
        <Button
          label="Edit it"
          icon="pencil"
          onClick={() => {
            adopt(puzzle, picture);
            go("design");
          }}
        />
      )}
    </div>
  );
}

function Steps({ scene }: { scene: Scene }): JSX.Element | null {
  const steps = findings.value.explained?.steps ?? [];
  const step = steps[stepIndex.value];
  return !step ? null : (
    <Tray topic={step}>
      <Stepper
        noun="Step"
        index={stepIndex.value}
        count={steps.length}
        onChange={(index) => (stepIndex.value = index)}
      />
      <div class="advice" role="status">
        <Callout
          tone="bulb"
          title={step.title + (step.rating ? ` (${step.rating.toFixed(1)})` : "")}
        >
          <StepText step={step} />
          <Legend overlay={scene.overlay} />
        </Callout>
      </div>
    </Tray>
  );
}

function typeIn(puzzle: Sudoku, symbol: string): void {
  enter(puzzle, symbol);
  advance(puzzle);
}

/** A grid is typed as a text is. Returns whether it took the key. */
function typingKey(puzzle: Sudoku, event: KeyboardEvent): boolean {
  const symbol = symbolOfKey(puzzle, event);
  if (symbol === undefined) {
    return false;
  }
  if (event.key === "Backspace" && at(givensOf(puzzle), selection.cursor.value) === ".") {
    advance(puzzle, -1);
  }
  (event.key === "Backspace" || event.key === "Delete" ? enter : typeIn)(puzzle, symbol);
  return true;
}

export function SolveView(): JSX.Element {
  useLayoutEffect(startExamining, []);
  const { puzzle } = history.present.value;
  const { choices, absent } = choicesOf(findings.value);
  const shown = absent.includes(showing.value) ? "puzzle" : showing.value;
  const scene = sceneOf(puzzle, findings.value, shown, stepIndex.value);
  const { position, overlay } = scene;
  const editable = shown === "puzzle" && isEditable(puzzle) ? puzzle : undefined;
  const solution = pictureOf(puzzle) ?? findings.value.solved?.solution;
  const { solved, explained } = findings.value;
  const onKey = (event: KeyboardEvent): boolean =>
    (editable !== undefined && typingKey(editable, event)) || historyKey(history, event);
  return (
    <Workspace
      bar={<PuzzleStepper />}
      title={isBlank(puzzle) ? "Solve a puzzle" : nameOf(puzzle)}
      subtitle={isBlank(puzzle) ? "Type in the grid, paste, or drop a file" : subtitleOf(puzzle)}
      actions={
        !isBlank(puzzle) && (
          <>
            <Share
              puzzle={findings.value.clashes ? undefined : puzzle}
              level={explained?.level}
              status={solved?.status ?? "unknown"}
              extra={solution && { label: "With the solution", cells: solution, isSolution: true }}
            />
            <Button label="Clear" icon="bin" look="shy" onClick={clear} />
          </>
        )
      }
      board={
        puzzle.kind === "sudoku" ? (
          <SudokuBoard
            puzzle={puzzle}
            position={position}
            overlay={overlay}
            selection={selection}
            quiet={!editable}
          />
        ) : (
          <NonogramBoard
            puzzle={puzzle}
            cells={position.cells}
            overlay={overlay}
            cursor={selection.cursor}
            look={shown === "puzzle" || shown === "steps" ? "puzzle" : "picture"}
          />
        )
      }
      zoomable={isCrowded(puzzle)}
      onKey={onKey}
    >
      <Choice
        label="Show"
        unlabelled
        options={choices}
        absent={absent}
        value={shown}
        onChange={(choice) => (showing.value = choice)}
      />
      {editable && (
        <>
          <Keypad
            puzzle={editable}
            cells={position.cells}
            onSymbol={(symbol) => typeIn(editable, symbol)}
          />
          <div class="tools" role="group" aria-label="Tools">
            <HistoryButtons history={history} />
            <Button label="Erase" icon="erase" look="tool" onClick={() => enter(editable, ".")} />
            <Button label="Skip" icon="right" look="tool" onClick={() => advance(editable)} />
          </div>
        </>
      )}
      {shown === "steps" ? <Steps scene={scene} /> : <Legend overlay={overlay} />}
      <div class="live" role="status">
        <Verdict puzzle={puzzle}>
          <PuzzleActions puzzle={puzzle} />
        </Verdict>
      </div>
      <Activity runner={runner} />
      {puzzle.kind === "sudoku" && <RuleList puzzle={puzzle} />}
      <InputNotes />
      <Source />
      <ClueFields />
      <EarlierGrids draft={draft} puzzleOf={(earlier) => earlier.puzzle} />
    </Workspace>
  );
}
