import type { Board, Colouring, Palette } from "gridwright";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sizeOfBoard, type Spot } from "../state/board";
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
