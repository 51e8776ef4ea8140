import { signal } from "@preact/signals";
import { GridwrightError, type Fault, type Gridwright } from "gridwright";
import wasmUrl from "gridwright/gridwright.wasm?url";

/** The first message to a worker is the compiled module, and all others are questions. */
export interface Question {
  /** Such as ["sudoku", "solve"]. */
  path: string[];
  args: unknown[];
}

/** Answers come in the order of the questions. */
export type Answer = { value: unknown } | { fault: Fault } | { crash: string };

type Remote<T> = {
  readonly [Key in keyof T]: T[Key] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Result>
    : Remote<T[Key]>;
};

/** The module's functions, run in a worker. */
export type Engine = Remote<Omit<Gridwright, "version">>;

export function engineOf(ask: (question: Question) => Promise<unknown>): Engine {
  const at = (path: string[]): unknown =>
    new Proxy(() => undefined, {
      get: (_target, name: string) => at([...path, name]),
      apply: (_target, _self, args: unknown[]) => ask({ path, args }),
    });
  return at([]) as Engine;
}

/** Present until the engine has come. It has `retry` while its download has failed. */
export const loading = signal<{ retry?: () => void } | undefined>({});

/** It never fails, so that whatever waits for it goes on after a later try. */
async function compile(): Promise<WebAssembly.Module> {
  for (;;) {
    try {
      const module = await WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer());
      loading.value = undefined;
      return module;
    } catch {
      await new Promise<void>((retry) => (loading.value = { retry }));
      loading.value = {};
    }
  }
}

/** All workers share it, so that a new one starts at once. */
export const compiled = compile();

/** One worker. */
export class Connection {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #waiting: ((answer: Answer) => void)[] = [];
  readonly #started = compiled.then((module) => {
    this.#worker.postMessage(module);
  });
  #failure: string | undefined;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => this.#waiting.shift()?.(data);
    this.#worker.onerror = () => {
      this.close("its worker did not start");
    };
  }

  get isClosed(): boolean {
    return this.#failure !== undefined;
  }

  async ask(question: Question): Promise<unknown> {
    await this.#started;
    const answer = await new Promise<Answer>((resolve) => {
      if (this.#failure === undefined) {
        this.#waiting.push(resolve);
        this.#worker.postMessage(question);
      } else {
        resolve({ crash: this.#failure });
      }
    });
    if ("value" in answer) {
      return answer.value;
    }
    throw "fault" in answer ? new GridwrightError(answer.fault) : new Error(answer.crash);
  }

  close(reason: string): void {
    this.#failure = reason;
    this.#worker.terminate();
    for (const resolve of this.#waiting.splice(0)) {
      resolve({ crash: reason });
    }
  }
}

let shared: Connection | undefined;

/** For calls that end in a moment, and so need no cancelling. */
export const quick = engineOf((question) => {
  shared = shared?.isClosed === false ? shared : new Connection();
  return shared.ask(question);
});
