import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { handedOn, handOn } from "./session";

const mostUndos = 1000;
const mostAfterReload = 200;

/** One change that may take several tries, such as a drag. It is undone as a whole. */
export interface Gesture<T> {
  update(value: T): void;
  abort(): void;
}

/** A value that can be changed, and the changes undone and redone. */
export class History<T> {
  readonly #state;
  #amending: { gesture: Gesture<T>; value: T } | undefined;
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

  /** Amendments that follow each other, such as the keys of a title, are undone as one. */
  amend(change: (present: T) => T): void {
    const [last, present] = [this.#amending, this.present.peek()];
    const gesture = last && last.value === present ? last.gesture : this.begin();
    this.#amending = { gesture, value: change(present) };
    gesture.update(this.#amending.value);
  }

  /** Leaves nothing to undo. */
  reset(present: T): void {
    this.#state.value = { past: [], present, future: [] };
  }

  /**
   * Takes up what this tab had under `key` before a reload, if that led to the same value, and hands
   * its own on. Returns the way to stop.
   */
  outlastReloads(
    key: string,
    schema: v.GenericSchema<unknown, T>,
    recordOf: (value: T) => unknown,
  ): () => void {
    const list = v.array(schema);
    const before = handedOn(key, v.object({ past: list, present: schema, future: list }));
    const present = this.present.peek();
    if (before && JSON.stringify(recordOf(before.present)) === JSON.stringify(recordOf(present))) {
      this.#state.value = { ...before, present };
    }
    const hand = (): void => {
      const { past, present, future } = this.#state.peek();
      const records = (values: T[]): unknown[] => values.slice(-mostAfterReload).map(recordOf);
      handOn(key, { past: records(past), present: recordOf(present), future: records(future) });
    };
    addEventListener("pagehide", hand);
    return () => removeEventListener("pagehide", hand);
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
