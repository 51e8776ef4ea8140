import type { Board, Sudoku } from "gridwright";
import type { JSX } from "preact";
import { symbolsOf } from "../state/sudoku";
import { Button } from "../ui/button";
import { hasModifier, isErasing } from "../ui/keys";
import type { Selection } from "./selection";

/** The digit that a key stands for, or `.` to erase. With Shift, a digit's key gives another sign. */
export function symbolOfKey(puzzle: Sudoku, event: KeyboardEvent): string | undefined {
  if (hasModifier(event)) {
    return undefined;
  }
  const typed = [event.key.toUpperCase(), event.shiftKey ? event.code.replace("Digit", "") : ""];
  const symbol = Array.from(symbolsOf(puzzle)).find((digit) => typed.includes(digit));
  return symbol ?? (isErasing(event) || event.key === "." ? "." : undefined);
}

interface KeypadProps {
  puzzle: Sudoku;
  cells: Board;
  /** Whether it writes pencil marks. */
  notes?: boolean;
  /** Takes as little height as on a phone. */
  low?: boolean;
  onSymbol: (symbol: string) => void;
}

export function Keypad({ puzzle, cells, notes, low, onSymbol }: KeypadProps): JSX.Element {
  const symbols = symbolsOf(puzzle);
  const side = symbols.length;
  const written = cells.join("");
  return (
    <div
      class={`keypad ${notes ? "notes" : ""} ${low ? "low" : ""}`}
      role="group"
      aria-label="Digits"
      style={{
        "--wide": Math.ceil(Math.sqrt(side)),
        "--narrow": Math.ceil(side / Math.ceil(side / 9)),
      }}
    >
      {Array.from(symbols, (symbol) => {
        const left = Math.max(0, side + 1 - written.split(symbol).length);
        return (
          <button
            key={symbol}
            type="button"
            class={left === 0 ? "spent" : undefined}
            data-left={left || "✓"}
            aria-label={`${symbol}, ${left} left`}
            onClick={() => onSymbol(symbol)}
          >
            {symbol}
          </button>
        );
      })}
    </div>
  );
}

export function SelectButton({ selection }: { selection: Selection }): JSX.Element {
  return (
    <Button
      label="Select"
      icon="select"
      look="tool"
      pressed={selection.isAdding.value}
      onClick={() => selection.toggleAdding()}
    />
  );
}
