import type { Nonogram } from "gridwright";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { inkName, inkStyle } from "./inks";

export type Axis = "rows" | "columns";

/** The room for one number along its line, in cells. */
export const numberRoom = 0.7;

function coloursOf(puzzle: Nonogram, axis: Axis, index: number): string {
  return (axis === "rows" ? puzzle.row_colours : puzzle.column_colours)?.[index] ?? "";
}

export function clueText(puzzle: Nonogram, axis: Axis, index: number): string {
  const colours = coloursOf(puzzle, axis, index);
  const runs = (puzzle[axis][index] ?? []).map((length, run) =>
    colours ? `${length} of ${inkName(colours.charAt(run))}` : length,
  );
  return runs.join(", ") || "0";
}

/** The room that a clue needs, in numbers of one digit. */
export function lengthOf(puzzle: Nonogram, axis: Axis, clue: readonly number[]): number {
  const weight = (length: number): number =>
    (axis === "rows" && length > 9 ? 1.5 : 1) + (puzzle.palette ? 0.35 : 0);
  return clue.reduce((sum, length) => sum + weight(length), 0);
}

interface CluesProps {
  puzzle: Nonogram;
  axis: Axis;
  /** In numbers. A longer clue is set smaller. */
  room: number;
  /** The line of the cursor, or of a hint. */
  current: number | undefined;
  finished: readonly (readonly number[])[] | undefined;
}

function Clue({
  puzzle,
  axis,
  room,
  current,
  finished,
  index,
}: CluesProps & { index: number }): JSX.Element {
  const clue = puzzle[axis][index] ?? [];
  const colours = coloursOf(puzzle, axis, index);
  const done = finished?.[index] ?? [];
  const fit = Math.min(1, room / lengthOf(puzzle, axis, clue));
  return useMemo(
    () => (
      <div class={current === index ? "clue current" : "clue"} style={{ "--fit": fit }}>
        {clue.length === 0 && <span class="done none">0</span>}
        {clue.map((length, run) => (
          <span
            key={run}
            class={`${done.includes(run) ? "done" : ""} ${colours ? "inked" : ""} ${length > 9 ? "long" : ""}`}
            style={inkStyle(puzzle.palette, colours.charAt(run))}
          >
            {length}
            {colours && <small>{colours.charAt(run)}</small>}
          </span>
        ))}
      </div>
    ),
    [clue.join(), colours, done.join(), fit, current === index, JSON.stringify(puzzle.palette)],
  );
}

/** A screen reader gets the clues of the cursor's lines from the grid instead. */
export function Clues(props: CluesProps): JSX.Element {
  return (
    <div class={`clues ${props.axis}`} aria-hidden="true">
      {props.puzzle[props.axis].map((_, index) => (
        <Clue key={index} index={index} {...props} />
      ))}
    </div>
  );
}
