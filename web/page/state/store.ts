// Versioned records in the browser's local storage. What cannot be read is never overwritten.

import * as v from "valibot";
import { download } from "../ui/files";
import { notify } from "./notices";

const prefix = "gridwright/";
const version = 1;

/** Keys whose record is from a later version, or could not be set aside. */
const untouchable = new Set<string>();

/** A browser may deny all access to its storage, or have no room left. */
function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function keysUnder(folder: string): string[] {
  return (attempt(Object.keys) ?? [])
    .filter((key) => key.startsWith(`${prefix}${folder}/`))
    .map((key) => key.slice(prefix.length));
}

/** `offers/ID` lasts until the notice of `damaged/ID` is dismissed. */
function offer(id: string, what: string, text: string): void {
  notify({
    text: `${what} is damaged, and has been set aside.`,
    action: { label: "Download it", run: () => download("gridwright-damaged.txt", text) },
    onDismiss: () => remove(`offers/${id}`),
  });
}

/** Moves a damaged record out of the way, and says so. `what` starts a sentence. */
export function setAside(key: string, what: string): void {
  const text = attempt((storage) => storage.getItem(prefix + key)) ?? "";
  const id = `${Date.now()}/${key}`;
  const moved = attempt((storage) => {
    storage.setItem(`${prefix}damaged/${id}`, text);
    storage.removeItem(prefix + key);
    return true;
  });
  if (moved) {
    save(`offers/${id}`, { what });
  } else {
    untouchable.add(key);
  }
  offer(id, what, text);
}

export function load<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  what: string,
): T | undefined {
  const text = attempt((storage) => storage.getItem(prefix + key));
  if (typeof text !== "string") {
    return undefined;
  }
  const versioned = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
  const record = v.safeParse(v.pipe(v.string(), v.parseJson(), versioned), text);
  if (record.success && record.output.version > version) {
    untouchable.add(key);
    notify({ text: `${what} is from a later version of this page, and has been left as it is.` });
    return undefined;
  }
  const content = v.safeParse(schema, record.output);
  if (!record.success || !content.success) {
    setAside(key, what);
    return undefined;
  }
  return content.output;
}

export function save(key: string, record: object): void {
  const saved = attempt((storage) => {
    if (!untouchable.has(key)) {
      storage.setItem(prefix + key, JSON.stringify({ version, ...record }));
    }
    return !untouchable.has(key);
  });
  if (!saved) {
    notify({ text: "This browser could not save your work, so it will not survive a reload." });
  }
}

export function remove(key: string): void {
  attempt((storage) => {
    storage.removeItem(prefix + key);
  });
}

/** Calls `listener` with each key that another tab writes. */
export function watch(listener: (key: string) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(prefix)) {
      listener(key.slice(prefix.length));
    }
  });
}

// Before any record is read, so that one that is set aside in this visit is offered only once.
for (const key of keysUnder("offers")) {
  const id = key.slice("offers/".length);
  const text = attempt((storage) => storage.getItem(`${prefix}damaged/${id}`));
  const record = load(key, v.object({ what: v.string() }), "A saved notice");
  if (record && typeof text === "string") {
    offer(id, record.what, text);
  }
}
