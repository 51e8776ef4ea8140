// What a tab hands on to itself across a reload. It is a convenience, and may be missing or refused.

import * as v from "valibot";

const prefix = "gridwright/";

export function handOn(key: string, record: object): void {
  try {
    sessionStorage.setItem(prefix + key, JSON.stringify(record));
  } catch {
    // The work itself is in the store.
  }
}

export function handedOn<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  try {
    return v.parse(v.pipe(v.string(), v.parseJson(), schema), sessionStorage.getItem(prefix + key));
  } catch {
    return undefined;
  }
}
