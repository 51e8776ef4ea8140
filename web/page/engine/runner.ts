import { signal, useSignal, type Signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { messageOf } from "../state/notices";
import { compiled, Connection, engineOf, type Engine, type Question } from "./connection";

/** A cancelled call has this long to end by itself, which is cheaper than a new worker. */
const graceMilliseconds = 80;

class Cancelled extends Error {}

/** A worker for one job at a time, which may take long. A new job cancels the one before. */
export class Runner {
  /** What the job is doing, in words; undefined if there is none. */
  readonly activity = signal<string | undefined>(undefined);
  #connection: Connection | undefined;
  #job: object | undefined;
  /** Settles once the worker is idle or gone. */
  #idle: Promise<unknown> = Promise.resolve();
  #call: Promise<unknown> | undefined;

  constructor(readonly onError: (error: unknown) => void) {}

  /** A cancelled job goes no further than the call that it awaits. */
  async run(activity: string, work: (engine: Engine) => Promise<void>): Promise<void> {
    this.cancel();
    const job = {};
    this.#job = job;
    this.activity.value = activity;
    try {
      await work(engineOf((question) => this.#ask(job, question)));
    } catch (error) {
      if (this.#job === job) {
        this.onError(error);
      }
    }
    if (this.#job === job) {
      this.activity.value = this.#job = undefined;
    }
  }

  cancel(): void {
    const [call, connection] = [this.#call, this.#connection];
    this.activity.value = this.#job = this.#call = undefined;
    if (call && connection) {
      const giveUp = (): void => {
        connection.close("cancelled");
      };
      this.#idle = compiled
        .then(() => {
          const timer = setTimeout(giveUp, graceMilliseconds);
          return call.finally(() => {
            clearTimeout(timer);
          });
        })
        .catch(() => undefined);
    }
  }

  /** Also ends the worker. A later job starts another. */
  close(): void {
    this.cancel();
    this.#connection?.close("closed");
  }

  async #ask(job: object, question: Question): Promise<unknown> {
    await this.#idle;
    this.#confirm(job);
    this.#connection = this.#connection?.isClosed === false ? this.#connection : new Connection();
    this.#call = this.#connection.ask(question);
    const value = await this.#call;
    this.#confirm(job);
    this.#call = undefined;
    return value;
  }

  #confirm(job: object): void {
    if (this.#job !== job) {
      throw new Cancelled();
    }
  }
}

/** A runner that ends with its component, and its last error in words. */
export function useRunner(): { runner: Runner; problem: Signal<string | undefined> } {
  const problem = useSignal<string | undefined>(undefined);
  const runner = useMemo(() => new Runner((error) => (problem.value = messageOf(error))), []);
  useEffect(() => () => runner.close(), []);
  return { runner, problem };
}
