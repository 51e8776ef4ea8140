// Loads the WebAssembly file and calls its C interface, which is engine/exports.cpp.

import { GridwrightError, type Fault } from "./error.js";

/** An argument that is left out is undefined. */
type Argument = string | string[] | number | bigint | boolean | Uint8Array | Uint8ClampedArray;

/** Each property of `args` must be an Argument. The answer's type is the caller's promise. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters
export type Call = <Answer>(name: string, args?: object) => Answer;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  gridwright_new(size: number): number;
  gridwright_delete(buffer: number): void;
  gridwright_data(buffer: number): number;
  gridwright_call(buffer: number): number;
}

interface NodeProcess {
  getBuiltinModule(name: "node:fs/promises"): { readFile(url: URL): Promise<BufferSource> };
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

async function download(url: URL): Promise<BufferSource> {
  if (url.protocol === "file:" && "process" in globalThis) {
    // Unlike an import, this does not make a bundler look for Node's modules.
    const { process } = globalThis as unknown as { process: NodeProcess };
    return process.getBuiltinModule("node:fs/promises").readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`${url.href}: status ${response.status}`);
  }
  return response.arrayBuffer();
}

/** The library needs a clock. It has no files and no environment. */
function importsOf(module: WebAssembly.Module, memory: () => DataView): WebAssembly.Imports {
  const success = 0;
  const unsupported = 52;
  const provided: Record<string, (...args: never[]) => number> = {
    clock_time_get: (_clock: number, _precision: bigint, result: number) => {
      memory().setBigUint64(result, BigInt(Math.round(performance.now() * 1e6)), true);
      return success;
    },
    environ_sizes_get: (count: number, size: number) => {
      memory().setUint32(count, 0, true);
      memory().setUint32(size, 0, true);
      return success;
    },
    environ_get: () => success,
  };
  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    (imports[group] ??= {})[name] = provided[name] ?? (() => unsupported);
  }
  return imports;
}

function start(module: WebAssembly.Module): Exports {
  const imports = importsOf(module, () => new DataView(exports.memory.buffer));
  const exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
  exports._initialize();
  return exports;
}

function fieldsOf(args: object): ArrayLike<number>[] {
  return Object.entries(args as Record<string, Argument | null | undefined>).flatMap(
    ([name, value]) =>
      value === undefined || value === null
        ? []
        : [encoder.encode(name), ArrayBuffer.isView(value) ? value : encoder.encode(String(value))],
  );
}

/** Memory may grow in any call, which spoils the views of it that were made before. */
function exchange(exports: Exports, fields: ArrayLike<number>[]): string {
  const buffer = exports.gridwright_new(fields.reduce((sum, field) => sum + 4 + field.length, 0));
  let place = exports.gridwright_data(buffer);
  for (const field of fields) {
    new DataView(exports.memory.buffer).setUint32(place, field.length, true);
    new Uint8Array(exports.memory.buffer).set(field, place + 4);
    place += 4 + field.length;
  }
  const size = exports.gridwright_call(buffer);
  const answer = decoder.decode(
    new Uint8Array(exports.memory.buffer, exports.gridwright_data(buffer), size),
  );
  exports.gridwright_delete(buffer);
  return answer;
}

export async function connect(wasm?: URL | WebAssembly.Module): Promise<Call> {
  const source = wasm ?? new URL("./gridwright.wasm", import.meta.url);
  const module = source instanceof URL ? await WebAssembly.compile(await download(source)) : source;
  let exports: Exports | undefined = start(module);
  return (name, args) => {
    const fields = fieldsOf({ ...args, call: name });
    // An instance that a trap has left half-way is not used again.
    const running = exports ?? start(module);
    exports = undefined;
    const text = exchange(running, fields);
    exports = running;
    const answer = JSON.parse(text) as { error?: Fault; value: never };
    if (answer.error) {
      throw new GridwrightError(answer.error);
    }
    return answer.value;
  };
}
