// What differs between playing a Sudoku and a nonogram.

import type { JSX } from "preact";
import { Brushes, paintingShortcuts } from "../board/brushes";
import { Keypad, SelectButton, symbolOfKey } from "../board/keypad";
import { NonogramBoard } from "../board/nonogram-board";
import { RuleList } from "../board/rules";
import { SudokuBoard } from "../board/sudoku-board";
import { announcement, report } from "../state/notices";
import { Button } from "../ui/button";
import { HistoryButtons } from "../ui/history-controls";
import { hasModifier, Help } from "../ui/keys";
import { Combinations } from "./combinations";
import type { Mode } from "./entry";
import type { Game } from "./game";

export function GameBoard({ game }: { game: Game }): JSX.Element {
  const { puzzle, position, coach, selection, isSolved } = game;
  const { clashes, finished } = game.checked.value;
  if (puzzle.kind === "nonogram") {
    return (
      <NonogramBoard
        puzzle={puzzle}
        cells={position.cells}
        overlay={coach.overlay}
        cursor={selection.cursor}
        painter={isSolved ? undefined : game.painter}
        finished={isSolved ? undefined : finished}
        look={isSolved ? "solved" : "puzzle"}
      />
    );
  }
  const advice = coach.advice.value;
  return (
    <SudokuBoard
      puzzle={puzzle}
      position={{ ...position, marks: coach.marks ?? position.marks }}
      overlay={advice?.kind === "mistakes" ? coach.overlay : { ...coach.overlay, clash: clashes }}
      selection={selection}
      quiet={isSolved || advice?.kind === "hint"}
      solved={isSolved}
    />
  );
}

const modeNames = { digits: "Digits", marks: "Notes", corners: "Corner" };

function toggleMode({ mode }: Game, wanted: Mode): void {
  mode.value = mode.value === wanted ? "digits" : wanted;
  announcement.value = `${modeNames[wanted]} ${mode.value === wanted ? "on" : "off"}`;
}

function ModeButton({ game, mode }: { game: Game; mode: Mode }): JSX.Element {
  return (
    <Button
      label={modeNames[mode]}
      icon={mode === "marks" ? "pencil" : "corner"}
      look="tool"
      pressed={game.mode.value === mode}
      onClick={() => toggleMode(game, mode)}
    />
  );
}

export function GameTools({ game }: { game: Game }): JSX.Element {
  const { puzzle, history } = game;
  if (puzzle.kind === "nonogram") {
    return (
      <Brushes painter={game.painter} colouring={puzzle}>
        <HistoryButtons history={history} />
      </Brushes>
    );
  }
  return (
    <>
      <div class="tools" role="group" aria-label="Tools">
        <HistoryButtons history={history} />
        <Button label="Erase" icon="erase" look="tool" onClick={() => game.enter(".")} />
        <SelectButton selection={game.selection} />
        <ModeButton game={game} mode="marks" />
        <ModeButton game={game} mode="corners" />
        <Button
          label="Fill notes"
          icon="dots"
          look="tool"
          onClick={() => void game.fillNotes().catch(report)}
        />
      </div>
      <Keypad
        puzzle={puzzle}
        cells={game.position.cells}
        notes={game.mode.value !== "digits"}
        onSymbol={(symbol) => game.enter(symbol)}
      />
    </>
  );
}

/** Returns whether it took the key. */
export function gameKey(game: Game, event: KeyboardEvent): boolean {
  if (event.key === "?" && !hasModifier(event)) {
    game.coach.next();
    return true;
  }
  if (event.key === "Escape") {
    game.coach.dismiss();
    game.selection.clear();
    return true;
  }
  if (game.puzzle.kind === "nonogram") {
    return game.painter.key(event);
  }
  if (event.key === " " && event.target instanceof Element && event.target.matches(".grid")) {
    toggleMode(game, event.shiftKey ? "corners" : "marks");
    return true;
  }
  const symbol = symbolOfKey(game.puzzle, event);
  if (symbol !== undefined) {
    // On a French keyboard, Shift is how a digit is typed.
    const isShifted = event.shiftKey && !/\d/.test(event.key);
    const other = game.mode.value === "marks" ? "digits" : "marks";
    game.enter(symbol, isShifted ? other : game.mode.value);
  }
  return symbol !== undefined;
}

export function GameHelp({ game }: { game: Game }): JSX.Element {
  const hint = ["?", "Hint, then more of it"] as const;
  return game.puzzle.kind === "sudoku" ? (
    <>
      <Combinations
        puzzle={game.puzzle}
        cells={game.position.cells}
        cursor={game.selection.cursor.value}
      />
      <RuleList puzzle={game.puzzle} />
      <Help
        rules="Fill the grid so that every row, column and box holds each digit once. Notes are all that a cell can be, and hints go on from them. Corner marks are yours alone. Drag to select several cells, or use Select."
        shortcuts={[
          ["Arrows", "Move"],
          ["A digit", "Write it"],
          ["Shift+digit", "Note it"],
          ["Space", "Notes on or off"],
          ["Shift+Space", "Corner marks on or off"],
          ["Shift+Arrows", "Select more"],
          ["Delete", "Erase"],
          hint,
        ]}
      />
    </>
  ) : (
    <Help
      rules="The numbers are the lengths of the runs of filled cells in each line, in order. Runs of one colour have a gap between them. Drag to fill; use the right button to cross out."
      shortcuts={[...paintingShortcuts, ["X", "Cross out"], hint]}
    />
  );
}
