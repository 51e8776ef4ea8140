// The work of Design and Solve: one is open, and those before it are kept.

import { signal } from "@preact/signals";
import type * as v from "valibot";
import { History } from "./history";
import { freshKey, isWritten, keysUnder, load, remove, save, textOf, timeOf, watch } from "./store";

interface DraftKind<T> {
  /** Where the open one is saved. */
  key: string;
  /** Where the earlier ones are. */
  folder: string;
  /** What a notice calls one. */
  noun: string;
  schema: v.GenericSchema<unknown, T>;
  blank: T;
  recordOf: (value: T) => object;
  /** Whether losing it would lose something that the user has made. */
  isWork: (value: T) => boolean;
}

export interface Earlier<T> {
  key: string;
  value: T;
  /** When it was put aside, in milliseconds since 1970. */
  time: number;
}

/** A value that is saved at every change. Undo ends with the tab, so what it replaces is kept. */
export class Draft<T> {
  readonly history: History<T>;
  readonly #kind: DraftKind<T>;
  readonly #earlier = signal<Earlier<T>[]>([]);
  /** The record as this tab last read or wrote it. */
  #seen: string | undefined;
  #saved: T;

  constructor(kind: DraftKind<T>) {
    this.#kind = kind;
    this.#saved = this.#load() ?? kind.blank;
    this.history = new History(this.#saved);
    this.history.outlastReloads(kind.key, kind.schema, kind.recordOf);
    this.history.present.subscribe((now) => this.#save(now));
    this.#list();
    watch(`${kind.folder}/`, () => this.#list());
  }

  /** The latest first, less any that is like the open one. */
  get earlier(): Earlier<T>[] {
    const present = this.history.present.value;
    return this.#earlier.value.filter(({ value }) => !this.#isSame(value, present));
  }

  /** From now on, what another tab saves is opened here too. */
  followOtherTabs(): void {
    watch(this.#kind.key, () => {
      const theirs = textOf(this.#kind.key) === this.#seen ? undefined : this.#load();
      if (theirs) {
        this.history.push((this.#saved = theirs));
      }
    });
  }

  /** Adds it to the earlier ones, unless it is there or is no work. */
  keep(value: T): void {
    const { folder, isWork, recordOf } = this.#kind;
    if (isWork(value) && !this.#list().some((kept) => this.#isSame(kept.value, value))) {
      save(freshKey(folder), recordOf(value));
      this.#list();
    }
  }

  replace(next: T): void {
    const last = this.history.present.peek();
    if (!this.#isSame(last, next)) {
      this.keep(last);
    }
    this.history.push(next);
  }

  /** Opens an earlier one. It leaves the list, so undo is cleared: that could otherwise lose it. */
  resume({ key, value }: Earlier<T>): void {
    this.keep(this.history.present.peek());
    this.history.reset(value);
    if (isWritten(this.#kind.key)) {
      this.discard(key);
    }
  }

  discard(key: string): void {
    remove(key);
    this.#list();
  }

  #isSame(first: T, second: T): boolean {
    const { recordOf } = this.#kind;
    return JSON.stringify(recordOf(first)) === JSON.stringify(recordOf(second));
  }

  #load(): T | undefined {
    const { key, schema, noun } = this.#kind;
    const value = load(key, schema, `The saved ${noun}`);
    this.#seen = textOf(key);
    return value;
  }

  #save(now: T): void {
    const { key, folder, recordOf } = this.#kind;
    if (this.#isSame(now, this.#saved)) {
      return;
    }
    const theirs = textOf(key) === this.#seen ? undefined : this.#load();
    if (theirs) {
      this.keep(theirs);
    }
    // If the storage is full, the old record may be the only copy of the work that this replaces.
    // So it is overwritten only once that work has been written to the folder.
    save(key, recordOf(now), { after: folder });
    this.#saved = now;
    this.#seen = textOf(key);
  }

  #list(): Earlier<T>[] {
    const { folder, schema, noun } = this.#kind;
    return (this.#earlier.value = keysUnder(folder)
      .sort()
      .reverse()
      .flatMap((key) => {
        const value = load(key, schema, `An earlier ${noun}`);
        return value ? { key, value, time: timeOf(key) } : [];
      }));
  }
}
