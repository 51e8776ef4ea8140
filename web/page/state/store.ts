// Versioned records in the browser's local storage. What cannot be read is never overwritten.

import * as v from "valibot";
import { download } from "../ui/files";
import { dismiss, notify } from "./notices";

const prefix = "gridwright/";
const version = 1;

/** Keys whose record is from a later version, or could not be set aside. */
const untouchable = new Set<string>();

interface Write {
  text: string;
  /** A folder whose records must all be written first. */
  after?: string | undefined;
}

/** What the browser has refused so far, oldest first. It is read as if it had been written. */
const unsaved = new Map<string, Write>();
const unsavedNotice = {
  text:
    "This browser could not save your work, so it will not survive a reload. " +
    "If its storage is full, delete an unfinished game or an earlier drawing.",
};

let hasAskedToPersist = false;
let lastStamp = 0;

/** A browser may deny all access to its storage, or have no room left. */
function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function keysUnder(folder: string): string[] {
  const written = (attempt(Object.keys) ?? [])
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
  const keys = new Set([...written, ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(`${folder}/`));
}

/** The time in milliseconds since 1970, but never the same twice, so that it orders records. */
export function stamp(): number {
  return (lastStamp = Math.max(Date.now(), lastStamp + 1));
}

/** Later keys sort later. */
export function freshKey(folder: string): string {
  return `${folder}/${stamp()}-${Math.floor(Math.random() * 1e6)}`;
}

/** When a fresh key was made. */
export function timeOf(key: string): number {
  return parseInt(key.slice(key.indexOf("/") + 1));
}

export function isWritten(key: string): boolean {
  return !unsaved.has(key);
}

export function textOf(key: string): string | undefined {
  return unsaved.get(key)?.text ?? attempt((storage) => storage.getItem(prefix + key)) ?? undefined;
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
  const text = textOf(key) ?? "";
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
  const text = textOf(key);
  if (text === undefined) {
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

/** A browser may otherwise clear the storage. Firefox prompts, so this waits for a first move. */
function askToPersist(): void {
  if (!hasAskedToPersist && isSecureContext && navigator.userActivation.hasBeenActive) {
    hasAskedToPersist = true;
    navigator.storage.persist().catch(() => undefined);
  }
}

function flush(): void {
  for (const [key, { text, after }] of unsaved) {
    const waits = after && [...unsaved.keys()].some((other) => other.startsWith(`${after}/`));
    if (!waits && !untouchable.has(key)) {
      attempt((storage) => {
        storage.setItem(prefix + key, text);
        unsaved.delete(key);
      });
    }
  }
  (unsaved.size > 0 ? notify : dismiss)(unsavedNotice);
}

/** What cannot be written now is tried again at each later change. */
export function save(key: string, record: object, { after }: Omit<Write, "text"> = {}): void {
  unsaved.delete(key);
  unsaved.set(key, { text: JSON.stringify({ version, ...record }), after });
  flush();
  askToPersist();
}

export function remove(key: string): void {
  unsaved.delete(key);
  attempt((storage) => {
    storage.removeItem(prefix + key);
  });
  flush();
}

/** Calls `listener` when another tab may have changed a key that starts so. Returns the way to stop. */
export function watch(start: string, listener: () => void): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  addEventListener("storage", ({ key }) => key?.startsWith(prefix + start) && listener(), {
    signal,
  });
  // A page that the Back button revives has heard nothing since it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && listener(), { signal });
  return () => watching.abort();
}

// What another tab has written is newer than what this one still waits to write.
addEventListener("storage", ({ key, newValue }) => {
  if (key?.startsWith(prefix) && newValue !== null) {
    unsaved.delete(key.slice(prefix.length));
  }
});

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) {
    event.preventDefault();
  }
});

// Before any record is read, so that one that is set aside in this visit is offered only once.
for (const key of keysUnder("offers")) {
  const id = key.slice("offers/".length);
  const text = textOf(`damaged/${id}`);
  const record = load(key, v.object({ what: v.string() }), "A saved notice");
  if (record && text !== undefined) {
    offer(id, record.what, text);
  }
}
