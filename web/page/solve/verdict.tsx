import type { Puzzle } from "gridwright";
import type { ComponentChildren, JSX } from "preact";
import { differences } from "../state/board";
import { isBlank } from "../state/sudoku";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { capitalised, counted } from "../ui/words";
import { examine, findings, runner } from "./open-puzzle";

/** `children` are what can be done with the puzzle. */
export function Verdict({
  puzzle,
  children,
}: {
  puzzle: Puzzle;
  children: ComponentChildren;
}): JSX.Element | null {
  const { clashes, solved, suspects = [], explained } = findings.value;
  if (isBlank(puzzle)) {
    return null;
  }
  if (clashes) {
    return (
      <Callout tone="bad" title="The givens clash">
        <p>The marked digits repeat where the rules forbid it.</p>
        {children}
      </Callout>
    );
  }
  if (!solved) {
    return runner.activity.value !== undefined ? null : (
      <Callout tone="info" title="Stopped before a verdict">
        <Button label="Try again" icon="restart" onClick={examine} />
      </Callout>
    );
  }
  if (!solved.solution) {
    return (
      <Callout tone="bad" title="No solution">
        <p>
          No way of filling the grid fits all of the {puzzle.kind === "sudoku" ? "givens" : "clues"}
          .{suspects.length === 1 && " The marked given may be a typo."}
          {suspects.length > 1 && ` One of the ${suspects.length} marked givens may be a typo.`}
        </p>
        {children}
      </Callout>
    );
  }
  if (solved.other) {
    return (
      <Callout tone="warning" title="More than one solution">
        <p>
          Two of them differ in {counted(differences(solved.solution, solved.other).length, "cell")}
          .
        </p>
        {children}
      </Callout>
    );
  }
  const facts = [
    ["Level", explained?.level && capitalised(explained.level)],
    ["Rating", explained?.rating?.toFixed(1)],
    ["Effort", explained?.effort?.toLocaleString("en")],
    ["Steps", explained?.steps.length.toLocaleString("en").replace(/^0$/, "")],
  ].filter(([, value]) => value);
  return (
    <Callout tone="good" title="Exactly one solution">
      {facts.length > 0 && (
        <dl class="facts">
          {facts.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {!explained && runner.activity.value === undefined && (
        <Button label="Rate it" icon="restart" onClick={examine} />
      )}
      {children}
    </Callout>
  );
}
