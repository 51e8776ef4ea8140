import { signal } from "@preact/signals";

export const viewNames = {
  sudoku: "Sudoku",
  nonogram: "Nonogram",
  solve: "Solve",
  design: "Design",
  set: "Design",
} as const;

export type View = keyof typeof viewNames;

/** Undefined until the saved games and the address have been read. */
export const view = signal<View | undefined>(undefined);

export function isView(name: string): name is View {
  return Object.hasOwn(viewNames, name);
}

export function go(next: View): void {
  if (location.hash !== `#${next}`) {
    history.pushState(null, "", `#${next}`);
  }
  view.value = next;
}
