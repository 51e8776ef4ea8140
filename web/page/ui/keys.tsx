import { Fragment, type JSX } from "preact";

export type Shortcuts = readonly (readonly [keys: string, effect: string])[];

const commonShortcuts: Shortcuts = [["Ctrl+Z, Ctrl+Y", "Undo, redo"]];

/** Whether the key belongs to the browser or the system. */
export function hasModifier(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

export function isErasing(event: KeyboardEvent): boolean {
  return ["Backspace", "Delete", "0"].includes(event.key);
}

export function Help({ rules, shortcuts }: { rules: string; shortcuts: Shortcuts }): JSX.Element {
  return (
    <details class="help">
      <summary>How it works</summary>
      <p>{rules}</p>
      <dl>
        {[...shortcuts, ...commonShortcuts].map(([keys, effect]) => (
          <Fragment key={keys}>
            <dt>{keys}</dt>
            <dd>{effect}</dd>
          </Fragment>
        ))}
      </dl>
    </details>
  );
}
