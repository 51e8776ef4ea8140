// How large a view draws its cells, by its button or by a pinch.

import { signal, type Signal } from "@preact/signals";
import * as v from "valibot";
import { between } from "../board/viewport";
import { load, save } from "../state/store";

const record = v.object({
  on: v.boolean(),
  /** In pixels, as a pinch has left it. */
  cell: v.optional(v.number()),
});

const largestCell = 96;

interface Pinch {
  /** The side of a cell for each pixel between the fingers. */
  ratio: number;
  /** The place between them, as shares of the grid's width and height. */
  x: number;
  y: number;
}

function spanOf([first, second]: TouchList): { x: number; y: number; length: number } | undefined {
  return (
    first &&
    second && {
      x: (first.clientX + second.clientX) / 2,
      y: (first.clientY + second.clientY) / 2,
      length: Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY),
    }
  );
}

export class Zoom {
  /** Undefined until the user has chosen. */
  readonly chosen: Signal<v.InferOutput<typeof record> | undefined>;
  readonly #key: string;
  #pinch: Pinch | undefined;

  constructor(view: string) {
    this.#key = `zoom/${view}`;
    this.chosen = signal(load(this.#key, record, "The saved zoom"));
  }

  choose(on: boolean, cell?: number): void {
    save(this.#key, (this.chosen.value = { on, cell }));
  }

  /** The cells between the fingers stay there, so two fingers also move the board. */
  touch(stage: Element, event: TouchEvent): void {
    const span = spanOf(event.touches);
    const [grid, cell] = [stage.querySelector(".grid"), stage.querySelector(".cell")];
    if (!span || !grid || !cell) {
      return;
    }
    if (event.cancelable) {
      event.preventDefault();
    }
    const box = grid.getBoundingClientRect();
    const { ratio, x, y } = (this.#pinch ??= {
      ratio: cell.clientWidth / span.length,
      x: (span.x - box.left) / box.width,
      y: (span.y - box.top) / box.height,
    });
    this.chosen.value = { on: true, cell: between(1, ratio * span.length, largestCell) };
    requestAnimationFrame(() => {
      const { left, top, width, height } = grid.getBoundingClientRect();
      stage.scrollBy(left + x * width - span.x, top + y * height - span.y);
    });
  }

  release(stage: Element): void {
    if (this.#pinch) {
      this.#pinch = undefined;
      const isWhole =
        stage.scrollWidth <= stage.clientWidth && stage.scrollHeight <= stage.clientHeight;
      this.choose(!isWhole, this.chosen.value?.cell);
    }
  }
}
