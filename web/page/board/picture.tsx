import type { Board, Colouring, Palette, Puzzle } from "gridwright";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { at, boardOf, sizeOfBoard, type Point, type Spot } from "../state/board";
import { cellName } from "../state/constraints";
import { givensOf, isGiven } from "../state/sudoku";
import { black, coloursOf } from "./inks";

interface PictureProps {
  label: string;
  cells: Board;
  colouring: Colouring;
  /** Get a ring. */
  marked?: readonly Spot[] | undefined;
}

/** A board with a pixel for each cell, and no clues. */
export function Picture({ label, cells, colouring, marked }: PictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = sizeOfBoard(cells);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) {
      return;
    }
    const colours: Palette = { ".": "#fff", "?": "#c9ced8", "#": black, ...coloursOf(colouring) };
    cells.forEach((row, y) => {
      for (const { 0: run, index } of row.matchAll(/(.)\1*/g)) {
        pen.fillStyle = colours[run.charAt(0)] ?? "";
        pen.fillRect(index, y, run.length, 1);
      }
    });
    pen.strokeStyle = "#d9480f";
    pen.lineWidth = Math.max(1, width / 300);
    pen.beginPath();
    for (const { x, y } of marked ?? []) {
      pen.rect(x - 1.5, y - 1.5, 4, 4);
    }
    pen.stroke();
  }, [cells, colouring, marked]);
  return (
    <canvas
      ref={canvas}
      class="picture"
      role="img"
      aria-label={label}
      width={width}
      height={height}
    />
  );
}

const digitColours = {
  palette: { a: black, b: "#6f9bf0", c: "#fbe3b0", d: "#d5e8d0", e: "#e6dcf2" },
};

/** A Sudoku's has a dark cell for each given, blue for the player's digits, and tints for clues. */
export function Thumbnail({ puzzle, cells }: { puzzle: Puzzle; cells: Board }): JSX.Element {
  if (puzzle.kind === "nonogram") {
    return <Picture label="A small view" cells={cells} colouring={puzzle} />;
  }
  const givens = givensOf(puzzle);
  const tintAt = (point: Point): string => {
    const clue =
      puzzle.constraints?.findIndex((other) => other.cells.includes(cellName(point))) ?? -1;
    return clue < 0 ? "." : "cde".charAt(clue % 3);
  };
  const inkAt = (point: Point): string =>
    isGiven(givens, point) ? "a" : at(cells, point) === "." ? tintAt(point) : "b";
  return (
    <Picture
      label="A small view"
      cells={boardOf(sizeOfBoard(cells), inkAt)}
      colouring={digitColours}
    />
  );
}
