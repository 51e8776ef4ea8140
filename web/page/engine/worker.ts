import { GridwrightError, load, type Gridwright } from "gridwright";
import type { Answer, Question } from "./connection";

let engine: Promise<Gridwright> | undefined;

async function answer({ path, args }: Question): Promise<Answer> {
  try {
    const target = path.reduce<unknown>(
      (owner, name) => (owner as Record<string, unknown>)[name],
      await engine,
    );
    return { value: (target as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    if (error instanceof GridwrightError) {
      const { message, file, line, cause } = error;
      return { fault: { message, file, line, cause } };
    }
    return { crash: String(error) };
  }
}

addEventListener("message", ({ data }: MessageEvent<Question | WebAssembly.Module>) => {
  if (data instanceof WebAssembly.Module) {
    engine = load(data);
  } else {
    void answer(data).then(postMessage);
  }
});
