// What is in the fields of Solve. It is saved at every change.

import { signal } from "@preact/signals";
import type * as v from "valibot";
import { textRecord } from "../state/records";
import { load, remove, save, watch } from "../state/store";
import { longestSaved } from "./open-puzzle";

type Typed = v.InferOutput<typeof textRecord>;

const key = "text";

function loadTyped(): Typed {
  return load(key, textRecord, "The text in Solve") ?? { text: "", rows: "", columns: "" };
}

export const typed = signal(loadTyped());
watch(key, () => (typed.value = loadTyped()));

export function type(part: Partial<Typed>): void {
  typed.value = { ...typed.value, ...part };
  const fields = Object.values(typed.value);
  if (fields.every((field) => field === "")) {
    remove(key);
  } else if (Object.values(part).every((field) => field.length <= longestSaved)) {
    const text = typed.value.text.length <= longestSaved ? typed.value.text : loadTyped().text;
    save(key, { ...typed.value, text });
  }
}
