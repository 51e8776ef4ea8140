// A nonogram that is typed as two lists of clues.

import { signal } from "@preact/signals";
import { GridwrightError } from "gridwright";
import type { JSX } from "preact";
import { useRunner } from "../engine/runner";
import { Refusal } from "../state/notices";
import { Button } from "../ui/button";
import { Problem } from "../ui/callout";
import { capitalised, counted } from "../ui/words";
import { open } from "./open-puzzle";
import { type, typed } from "./typed";

export const showsClueFields = signal(typed.value.rows + typed.value.columns !== "");

const axes = {
  rows: { noun: "row", label: "Rows, from the top", example: "1, 1\n3\n1" },
  columns: { noun: "column", label: "Columns, from the left", example: "2\n2\n2" },
} as const;

type Axis = keyof typeof axes;

function linesOf(axis: Axis): string[] {
  return typed.value[axis].split("\n").filter((line) => line.trim() !== "");
}

function cluesOf(axis: Axis): number[][] {
  return linesOf(axis).map((line) => (line.match(/\d+/g) ?? []).map(Number).filter(Boolean));
}

function faultIn(axis: Axis): string | undefined {
  const index = linesOf(axis).findIndex((line) => !/^[\s,.]*\d[\d\s,.]*$/.test(line));
  return index < 0 ? undefined : `${capitalised(axes[axis].noun)} ${index + 1} must be numbers.`;
}

function ClueField({ axis, onInput }: { axis: Axis; onInput: () => void }): JSX.Element {
  const { noun, label, example } = axes[axis];
  const clues = cluesOf(axis);
  const total = clues.flat().reduce((sum, length) => sum + length, 0);
  return (
    <label class="field">
      {label}
      <textarea
        rows={6}
        wrap="off"
        spellcheck={false}
        placeholder={example}
        value={typed.value[axis]}
        onInput={({ currentTarget }) => {
          type({ [axis]: currentTarget.value });
          onInput();
        }}
      />
      <output>{faultIn(axis) ?? `${counted(clues.length, noun)}, ${total} filled`}</output>
    </label>
  );
}

export function ClueFields(): JSX.Element {
  const { runner, problem } = useRunner();
  const forget = (): void => {
    problem.value = undefined;
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    forget();
    void runner.run("Reading", async (engine) => {
      const [rows, columns] = [cluesOf("rows"), cluesOf("columns")];
      const fault = faultIn("rows") ?? faultIn("columns");
      if (fault !== undefined || rows.length === 0 || columns.length === 0) {
        throw new Refusal(fault ?? "Type the clues of both the rows and the columns.");
      }
      try {
        const json = JSON.stringify({ rows, columns });
        open({ puzzle: await engine.nonogram.parse(json, { format: "json" }), copied: true });
        scrollTo(0, 0);
      } catch (error) {
        // The line that it names is one of the JSON.
        throw error instanceof GridwrightError
          ? new Refusal(`${capitalised(error.cause)}.`)
          : error;
      }
    });
  };
  return (
    <details
      class="help"
      open={showsClueFields.value}
      onToggle={({ currentTarget }) => (showsClueFields.value = currentTarget.open)}
    >
      <summary>Type a nonogram</summary>
      <form class="stack" onSubmit={submit}>
        <p>
          One clue on each line, and 0 for a line with no filled cell. The two totals must agree.
          The grey example is a Y.
        </p>
        <div class="row">
          <ClueField axis="rows" onInput={forget} />
          <ClueField axis="columns" onInput={forget} />
        </div>
        <Problem text={problem.value} />
        <Button label="Solve the clues" />
      </form>
    </details>
  );
}
