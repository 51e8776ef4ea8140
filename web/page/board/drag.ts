// A pointer on a grid, from its press until it is let go.

import { clamp, type Point, type Size } from "../state/board";
import { between, stageOf, windowOf } from "./viewport";

/** What a press does to a board. */
export interface Stroke {
  move?: (point: Point, isNearCentre: boolean) => void;
  end: (wasAborted: boolean) => void;
}

/** It waits for the release, since the browser may yet take a finger's press for scrolling. */
export function tap(act: () => void): Stroke {
  return {
    end: (wasAborted) => {
      if (!wasAborted) {
        act();
      }
    },
  };
}

/** In pixels: how near to the edge of the stage a drag scrolls it, and how far in a frame. */
const edge = 14;
const fastest = 8;

export class Drag {
  readonly #grid: Element;
  readonly #size: Size;
  readonly #stroke: Stroke;
  #frame = 0;

  constructor(
    readonly first: PointerEvent,
    grid: Element,
    size: Size,
    begin: (point: Point) => Stroke,
  ) {
    this.#grid = grid;
    this.#size = size;
    this.#stroke = begin(this.#placeOf(first).point);
  }

  /** Whether it acts on the cells that it passes, and is no mere tap. */
  get follows(): boolean {
    return this.#stroke.move !== undefined;
  }

  move(event: PointerEvent): void {
    cancelAnimationFrame(this.#frame);
    if (this.#stroke.move) {
      if (this.#scrollTowards(event)) {
        this.#frame = requestAnimationFrame(() => this.move(event));
      }
      const { point, isNearCentre } = this.#placeOf(event);
      this.#stroke.move(point, isNearCentre);
    }
  }

  end(wasAborted: boolean): void {
    cancelAnimationFrame(this.#frame);
    this.#stroke.end(wasAborted);
  }

  /** The nearest cell that can be seen. */
  #placeOf({ clientX, clientY }: PointerEvent): { point: Point; isNearCentre: boolean } {
    const seen = windowOf(stageOf(this.#grid));
    const { left, top, width, height } = this.#grid.getBoundingClientRect();
    const x = ((between(seen.left, clientX, seen.right - 1) - left) / width) * this.#size.width;
    const y = ((between(seen.top, clientY, seen.bottom - 1) - top) / height) * this.#size.height;
    const point = clamp({ x: Math.floor(x), y: Math.floor(y) }, this.#size);
    return { point, isNearCentre: Math.hypot(x - point.x - 0.5, y - point.y - 0.5) < 0.5 };
  }

  /** Only along the way that the drag has mostly gone. Returns whether the stage moved. */
  #scrollTowards({ clientX, clientY }: PointerEvent): boolean {
    const stage = stageOf(this.#grid);
    const { left, right, top, bottom } = windowOf(stage);
    const [across, down] = [clientX - this.first.clientX, clientY - this.first.clientY];
    const speed = (way: number, pastStart: number, pastEnd: number): number =>
      Math.abs(way) < edge
        ? 0
        : Math.sign(way) * between(0, ((way < 0 ? pastStart : pastEnd) + edge) / 3, fastest);
    const before = stage.scrollLeft + stage.scrollTop;
    if (Math.abs(across) >= Math.abs(down)) {
      stage.scrollBy(speed(across, left - clientX, clientX - right), 0);
    } else {
      stage.scrollBy(0, speed(down, top - clientY, clientY - bottom));
    }
    return stage.scrollLeft + stage.scrollTop !== before;
  }
}
