import { computed, signal } from "@preact/signals";

const mostUndos = 1000;

/** One change that may take several tries, such as a drag. It is undone as a whole. */
export interface Gesture<T> {
  update(value: T): void;
  abort(): void;
}

/** A value that can be changed, and the changes undone and redone. */
export class History<T> {
  readonly #state;
  readonly present = computed(() => this.#state.value.present);
  readonly canUndo = computed(() => this.#state.value.past.length > 0);
  readonly canRedo = computed(() => this.#state.value.future.length > 0);

  constructor(first: T) {
    this.#state = signal({ past: [] as T[], present: first, future: [] as T[] });
  }

  begin(): Gesture<T> {
    const before = this.#state.peek();
    const past = [...before.past.slice(1 - mostUndos), before.present];
    return {
      update: (present) => {
        this.#state.value = present === before.present ? before : { past, present, future: [] };
      },
      abort: () => {
        this.#state.value = before;
      },
    };
  }

  push(value: T): void {
    this.begin().update(value);
  }

  undo(): void {
    const { past, present, future } = this.#state.peek();
    const last = past.at(-1);
    if (last !== undefined) {
      this.#state.value = { past: past.slice(0, -1), present: last, future: [...future, present] };
    }
  }

  redo(): void {
    const { past, present, future } = this.#state.peek();
    const next = future.at(-1);
    if (next !== undefined) {
      this.#state.value = { past: [...past, present], present: next, future: future.slice(0, -1) };
    }
  }
}
