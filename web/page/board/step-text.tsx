import type { JSX } from "preact";
import type { Step } from "../engine/puzzles";

/** The reason for a step. A chain has a line for each link, and can be long enough to scroll. */
export function StepText({ step }: { step: Step }): JSX.Element {
  // The board shows the line that a nonogram's step spells out.
  const lines = step.text.replace(/ and reads \[.*?\]/g, "").split("\n");
  return (
    <div
      class="reason"
      role="group"
      aria-label="Reason"
      tabIndex={lines.length > 1 ? 0 : undefined}
    >
      {lines.map((line, index) => (
        <p key={index}>
          {line
            .split(/(\[.*?\])/)
            .map((part, place) => (place % 2 === 0 ? part : <code key={place}>{part}</code>))}
        </p>
      ))}
    </div>
  );
}
