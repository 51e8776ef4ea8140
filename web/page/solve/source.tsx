// Where the Solve view's puzzle comes from.

import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Lane } from "../engine/lane";
import { openFile, openText } from "../open";
import { messageOf } from "../state/notices";
import { Button, FileButton } from "../ui/button";
import { Activity, Callout, Problem } from "../ui/callout";
import { Stepper } from "../ui/stepper";
import { counted } from "../ui/words";
import { history, mostPuzzles, reading, show } from "./case";

const mostRemarks = 5;
const text = signal("");

/** The other puzzles of the input, and what the reader had to say. */
export function Contents(): JSX.Element | null {
  const found = reading.value;
  const index = found?.puzzles.indexOf(history.present.value) ?? -1;
  if (!found || index < 0) {
    return null;
  }
  const { puzzles, errors, notices, more } = found;
  const remarks = [...errors.map(({ message }) => message), ...notices].slice(0, mostRemarks);
  if (more) {
    remarks.push(`Only the first ${counted(mostPuzzles, "puzzle")} were read.`);
  }
  return (
    <>
      {puzzles.length > 1 && (
        <Stepper
          noun="Puzzle"
          index={index}
          count={puzzles.length}
          onChange={(next) => show(puzzles[next] ?? puzzles[0], found)}
        />
      )}
      {remarks.length > 0 && (
        <Callout
          tone="info"
          title={
            errors.length > 0
              ? `${counted(errors.length, "puzzle")} could not be read`
              : "About the input"
          }
        >
          {remarks.map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
        </Callout>
      )}
    </>
  );
}

const problem = signal<string | undefined>(undefined);
const lane = new Lane((error) => (problem.value = messageOf(error)));

export function Source(): JSX.Element {
  const wasPasted = useSignal(false);
  const run = (work: Parameters<Lane["run"]>[1]): void => {
    problem.value = undefined;
    void lane.run("Reading", work);
  };
  const submit = (): void => {
    run((engine) => openText(engine, text.value));
  };
  return (
    <form
      class="stack source"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <label class="field">
        Puzzle as text
        <textarea
          rows={3}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder="A Sudoku or a nonogram, in any usual format"
          value={text.value}
          onPaste={() => (wasPasted.value = true)}
          onInput={({ currentTarget }) => {
            text.value = currentTarget.value;
            problem.value = undefined;
            if (wasPasted.value) {
              wasPasted.value = false;
              submit();
            }
          }}
        />
      </label>
      <Problem text={problem.value} />
      <Activity lane={lane} />
      <div class="pair">
        <FileButton
          label="Open a file"
          icon="file"
          onFile={(file) => run((engine) => openFile(engine, file))}
        />
        <Button label="Solve the text" />
      </div>
    </form>
  );
}
