// What differs between playing a Sudoku and a nonogram.

import type { JSX } from "preact";
import { Brushes, paintingShortcuts } from "../board/brushes";
import { Keypad, symbolOfKey } from "../board/keypad";
import { NonogramBoard } from "../board/nonogram-board";
import { SudokuBoard } from "../board/sudoku-board";
import { announcement, report } from "../state/notices";
import { Button } from "../ui/button";
import { HistoryButtons } from "../ui/history-controls";
import { hasModifier, Help } from "../ui/keys";
import type { Game } from "./game";

export function GameBoard({ game }: { game: Game }): JSX.Element {
  const { puzzle, position, coach, cursor, isSolved } = game;
  const { clashes, finished } = game.checked.value;
  if (puzzle.kind === "nonogram") {
    return (
      <NonogramBoard
        puzzle={puzzle}
        cells={position.cells}
        overlay={coach.overlay}
        cursor={cursor}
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
      cursor={cursor}
      quiet={isSolved || advice?.kind === "hint"}
      solved={isSolved}
    />
  );
}

function toggleNotes({ notes }: Game): void {
  notes.value = !notes.value;
}

export function GameTools({ game }: { game: Game }): JSX.Element {
  const { puzzle, history, notes } = game;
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
        <Button
          label="Notes"
          icon="pencil"
          look="tool"
          pressed={notes.value}
          onClick={() => toggleNotes(game)}
        />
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
        notes={notes.value}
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
    return true;
  }
  if (game.puzzle.kind === "nonogram") {
    return game.painter.key(event);
  }
  if (event.key === " " && event.target instanceof Element && event.target.matches(".grid")) {
    toggleNotes(game);
    announcement.value = game.notes.value ? "Notes on" : "Notes off";
    return true;
  }
  const symbol = symbolOfKey(game.puzzle, event);
  if (symbol !== undefined) {
    // On a French keyboard, Shift is how a digit is typed.
    const isShifted = event.shiftKey && !/\d/.test(event.key);
    game.enter(symbol, game.notes.value !== isShifted);
  }
  return symbol !== undefined;
}

export function GameHelp({ game }: { game: Game }): JSX.Element {
  const hint = ["?", "Hint, then more of it"] as const;
  return game.puzzle.kind === "sudoku" ? (
    <Help
      rules="Fill the grid so that every row, column and box holds each digit once."
      shortcuts={[
        ["Arrows", "Move"],
        ["A digit", "Write it"],
        ["Shift+digit", "Note it"],
        ["Space", "Notes on or off"],
        ["Delete", "Erase"],
        hint,
      ]}
    />
  ) : (
    <Help
      rules="The numbers are the lengths of the runs of filled cells in each line, in order. Runs of one colour have a gap between them. Drag to fill; use the right button to cross out."
      shortcuts={[...paintingShortcuts, ["X", "Cross out"], hint]}
    />
  );
}
