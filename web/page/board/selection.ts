import { batch, signal } from "@preact/signals";
import { isAt, line, type Point } from "../state/board";
import { tap, type Stroke } from "./drag";

/** The chosen cells of a Sudoku, in the order in which they were chosen. */
export class Selection {
  readonly cursor = signal<Point>({ x: 0, y: 0 });
  /** Whether a press adds to it, as with Shift. A finger has no other way. */
  readonly isAdding = signal(false);
  /** While there are none, the cursor's cell stands for them. */
  readonly chosen = signal<readonly Point[]>([]);

  get points(): readonly Point[] {
    return this.chosen.value.length > 0 ? this.chosen.value : [this.cursor.value];
  }

  moveTo(point: Point, chosen: readonly Point[] = []): void {
    batch(() => {
      this.cursor.value = point;
      this.chosen.value = chosen;
    });
  }

  clear(): void {
    this.chosen.value = [];
  }

  toggleAdding(): void {
    this.isAdding.value = !this.isAdding.value;
    this.clear();
  }

  press(start: Point, event: PointerEvent): Stroke {
    const isAdding = this.isAdding.value;
    if (event.pointerType === "touch" && !isAdding) {
      return tap(() => this.moveTo(start));
    }
    const [cursor, chosen] = [this.cursor.value, this.chosen.value];
    const hasKey = event.shiftKey || event.ctrlKey || event.metaKey;
    const kept = isAdding ? chosen : hasKey ? this.points : [];
    const others = kept.filter((point) => !isAt(point, start));
    this.moveTo(start, others.length < kept.length ? others : [...kept, start]);
    return {
      // A diagonal drag grazes the corners of two cells that it does not mean.
      move: (point, isNearCentre) => {
        if (isNearCentre && !isAt(point, this.cursor.value)) {
          this.#extend(this.cursor.value, point);
        }
      },
      end: (wasAborted) => {
        if (wasAborted) {
          this.moveTo(cursor, chosen);
        }
      },
    };
  }

  /** The cursor has been moved by a key. */
  step(from: Point, event: KeyboardEvent): void {
    if (event.shiftKey) {
      this.#extend(from, this.cursor.value);
    } else {
      this.clear();
    }
  }

  #extend(from: Point, to: Point): void {
    const chosen = this.chosen.value;
    const fresh = line(from, to).filter((point) => !chosen.some((other) => isAt(point, other)));
    this.moveTo(to, [...chosen, ...fresh]);
  }
}
