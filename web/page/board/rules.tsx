// A variant's rules, as the library draws and words them.

import type { Sudoku } from "gridwright";
import type { JSX } from "preact";
import { layoutOf } from "../state/layout";
import { svgType, useAddress } from "../ui/files";

/** It lies over the cells, whose tints show through it. */
export function Backdrop({ svg }: { svg: string }): JSX.Element {
  return (
    <div class="backdrop">
      <img src={useAddress(svg, svgType)} alt="" />
    </div>
  );
}

export function RuleList({ puzzle }: { puzzle: Sudoku }): JSX.Element | null {
  const sentences = layoutOf(puzzle)?.sentences ?? [];
  return sentences.length === 0 ? null : (
    <section class="rules" aria-label="Rules">
      <h2>Rules</h2>
      {sentences.map(({ text }) => (
        <p key={text}>{text}</p>
      ))}
    </section>
  );
}
