import type { Nonogram } from "gridwright";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { inkName, inkStyle } from "./inks";
import { stageOf } from "./viewport";

export type Axis = "rows" | "columns";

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

/** Marks the clues whose first numbers have scrolled out of the stage. */
function markCutClues(stage: Element): void {
  const edges = stage.getBoundingClientRect();
  const cuts = Array.from(stage.querySelectorAll(".clue"), (clue) => {
    const { left, top } = (clue.firstElementChild ?? clue).getBoundingClientRect();
    return [clue, clue.matches(".rows > *") ? left < edges.left - 2 : top < edges.top - 2] as const;
  });
  for (const [clue, isCut] of cuts) {
    clue.toggleAttribute("data-cut", isCut);
  }
}

/** Where the two sets of clues meet. It shows the length of the run that is being dragged. */
export function Corner({ run }: { run: number }): JSX.Element {
  const corner = useRef<HTMLDivElement>(null);
  // Long clues can fill a zoomed stage, so it starts past the part of them that does not stick.
  useLayoutEffect(() => {
    const element = corner.current ?? document.body;
    const stage = stageOf(element);
    const mark = (): void => markCutClues(stage);
    const observer = new ResizeObserver(() => {
      const { left, top } = getComputedStyle(element);
      stage.scrollTo(
        Math.max(stage.scrollLeft, -parseFloat(left)),
        Math.max(stage.scrollTop, -parseFloat(top)),
      );
      mark();
    });
    observer.observe(element, { box: "border-box" });
    stage.addEventListener("scroll", mark);
    return () => {
      observer.disconnect();
      stage.removeEventListener("scroll", mark);
    };
  }, []);
  return (
    <div ref={corner} class="corner" aria-hidden="true">
      {run > 1 && <span>{run}</span>}
    </div>
  );
}
