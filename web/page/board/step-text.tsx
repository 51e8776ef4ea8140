import type { JSX } from "preact";
import type { Step } from "../engine/puzzles";

/** Words and notation in turn: a chain's Eureka form, or a nonogram's line in brackets. */
function partsOf(line: string, eureka?: string): string[] {
  return eureka && line.endsWith(eureka)
    ? [line.slice(0, -eureka.length), eureka]
    : line.split(/(\[.*?\])/);
}

/** The reason for a step. A chain has a line for each link, and can be long enough to scroll. */
export function StepText({ step }: { step: Step }): JSX.Element {
  const lines = step.text.split("\n");
  return (
    <div key={step.text} class="reason" role="group" aria-label="Reason" tabIndex={0}>
      {lines.map((line, index) => (
        <p key={index} style={{ "--indent": line.length - line.trimStart().length }}>
          {partsOf(line, step.eureka).map((part, place) =>
            place % 2 === 0 ? part : <code key={place}>{part}</code>,
          )}
        </p>
      ))}
    </div>
  );
}
