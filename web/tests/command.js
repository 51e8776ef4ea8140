// The native command, and the files that it and the page both read.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** Its standard output. `line` has no quoting. */
export function command(line, input = "") {
  const { stdout, stderr, status, error } = spawnSync(process.env.GRIDWRIGHT, line.split(" "), {
    input,
    encoding: "utf8",
  });
  if (error || status > 1) {
    throw error ?? new Error(stderr);
  }
  return stdout;
}

export function commandJson(line, input) {
  return command(`${line} --to json`, input)
    .trim()
    .split("\n")
    .map((text) => JSON.parse(text));
}

/** Singles alone do not solve it. */
export const hardSudoku =
  ".9......47..1....25...27....5.2...81..1.....5....3..2...69.4...9.53..6..43....8..";

/** A link to what singles leave of `hardSudoku`, and the step that comes next. */
export function pastTheSingles() {
  const [{ steps }] = commandJson("sudoku explain", hardSudoku);
  const first = steps.findIndex(({ placements }) => placements.length === 0);
  const cells = [...hardSudoku];
  for (const { row, column, digit } of steps.slice(0, first).flatMap((step) => step.placements)) {
    cells[(row - 1) * 9 + column - 1] = digit;
  }
  const puzzle = cells.join("");
  return { puzzle, link: `#v=1&sudoku=${puzzle}`, step: steps[first] };
}

export const example = (name) =>
  readFileSync(new URL(`../../examples/${name}`, import.meta.url), "utf8");
export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
