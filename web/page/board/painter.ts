import { signal, type Signal } from "@preact/signals";
import type { Board } from "gridwright";
import { at, clamp, line, sizeOfBoard, write, type Point } from "../state/board";
import type { Gesture } from "../state/history";
import { announcement } from "../state/notices";
import { hasModifier, isErasing } from "../ui/keys";
import type { Stroke } from "./drag";
import { inkName } from "./inks";

/** The brush that paints nothing, so that a finger can scroll the board. */
export const hand = "hand";

interface Canvas {
  readonly cursor: Signal<Point>;
  /** What an erased cell is: undecided in a game, and empty in a drawing. */
  readonly blank: "?" | ".";
  inks(): string[];
  cells(): Board;
  isFixed(point: Point): boolean;
  begin(): Gesture<Board>;
}

/** Turns presses, drags and keys into changes of a nonogram's board. */
export class Painter {
  /** The length of the straight drag in progress. */
  readonly run = signal(0);
  readonly #chosen = signal("");

  constructor(readonly canvas: Canvas) {}

  /** An ink, `.` or `hand`. */
  get brush(): string {
    const inks = this.canvas.inks();
    return [...inks, ".", hand].includes(this.#chosen.value)
      ? this.#chosen.value
      : (inks[0] ?? ".");
  }

  set brush(symbol: string) {
    this.#chosen.value = symbol;
  }

  get paints(): boolean {
    return this.brush !== hand;
  }

  press(start: Point, event: PointerEvent): Stroke | undefined {
    if (!this.paints) {
      return undefined;
    }
    const { canvas } = this;
    const before = canvas.cells();
    const symbol = this.#toggled(start, event.button === 2 || event.shiftKey ? "." : this.brush);
    const gesture = canvas.begin();
    let last = start;
    const freehand = (point: Point): Board =>
      this.#painted(canvas.cells(), line(last, point), symbol);
    // In a game a drag keeps to its line, and leaves cells that are unlike its first.
    const straight = (point: Point): Board => {
      const points = line(start, point);
      this.run.value = points.length;
      const alike = points.filter((other) => at(before, other) === at(before, start));
      return this.#painted(before, alike, symbol);
    };
    const move = (to: Point): void => {
      const isGame = canvas.blank === "?";
      const isAcross = Math.abs(to.x - start.x) >= Math.abs(to.y - start.y);
      const point = isGame ? { x: isAcross ? to.x : start.x, y: isAcross ? start.y : to.y } : to;
      gesture.update(isGame ? straight(point) : freehand(point));
      canvas.cursor.value = last = point;
    };
    move(start);
    return {
      move: (to) => {
        if (to.x !== last.x || to.y !== last.y) {
          move(to);
        }
      },
      end: (wasAborted) => {
        this.run.value = 0;
        if (wasAborted) {
          gesture.abort();
        }
      },
    };
  }

  /** With Shift, the cursor carries the cell that it leaves. */
  step(from: Point, event: KeyboardEvent): void {
    if (event.shiftKey) {
      this.#put(line(from, this.#here), at(this.canvas.cells(), from));
    }
  }

  /** Returns whether it took the key. */
  key(event: KeyboardEvent): boolean {
    if (hasModifier(event)) {
      return false;
    }
    const ink = /^[1-9]$/.test(event.key) ? this.canvas.inks()[Number(event.key) - 1] : undefined;
    const isOnGrid = event.target instanceof Element && event.target.matches(".grid, body");
    if (ink !== undefined) {
      this.brush = ink;
      announcement.value = `Brush: ${inkName(ink)}`;
    } else if (isOnGrid && (event.key === " " || event.key === "Enter") && this.paints) {
      this.#put([this.#here], this.#toggled(this.#here, this.brush));
    } else if (event.key.toLowerCase() === "x") {
      this.#put([this.#here], this.#toggled(this.#here, "."));
    } else if (isErasing(event)) {
      this.#put([this.#here], this.canvas.blank);
    } else {
      return false;
    }
    return true;
  }

  get #here(): Point {
    return clamp(this.canvas.cursor.value, sizeOfBoard(this.canvas.cells()));
  }

  #toggled(point: Point, symbol: string): string {
    return at(this.canvas.cells(), point) === symbol ? this.canvas.blank : symbol;
  }

  #painted(cells: Board, points: Point[], symbol: string): Board {
    const free = points.filter((point) => !this.canvas.isFixed(point));
    return write(
      cells,
      free.map((point) => ({ ...point, symbol })),
    );
  }

  #put(points: Point[], symbol: string): void {
    this.canvas.begin().update(this.#painted(this.canvas.cells(), points, symbol));
    announcement.value = inkName(at(this.canvas.cells(), this.#here));
  }
}
