// Where the Solve view's puzzle comes from.

import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Runner } from "../engine/runner";
import { openFiles, openText } from "../open";
import { isRefusal, messageOf, Refusal, report } from "../state/notices";
import { Button, FileButton } from "../ui/button";
import { Activity, Problem } from "../ui/callout";
import { showsClueFields } from "./clue-fields";
import { history } from "./open-puzzle";
import { type, typed } from "./typed";

/** Small numbers and nothing else, on lines of which some are too short for a Sudoku's rows. */
function looksLikeClues(text: string): boolean {
  return !/[^\d\s,]|\d{4}/.test(text) && /^ *\d+([ ,]+\d+){0,2} *$/m.test(text);
}

const problem = signal<string | undefined>(undefined);
const runner = new Runner((error) => (problem.value = messageOf(error)));
history.present.subscribe(() => (problem.value = undefined));

export function Source(): JSX.Element {
  const wasPasted = useSignal(false);
  const run = (work: Parameters<Runner["run"]>[1]): void => {
    problem.value = undefined;
    void runner.run("Reading", work);
  };
  const submit = (): void => {
    run(async (engine) => {
      const { text } = typed.value;
      try {
        await openText(engine, text);
      } catch (error) {
        if (!isRefusal(error) || !looksLikeClues(text)) {
          throw error;
        }
        showsClueFields.value = true;
        throw new Refusal("If these are a nonogram's clues, type its rows and columns below.");
      }
    });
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
          value={typed.value.text}
          onPaste={() => (wasPasted.value = true)}
          onInput={({ currentTarget }) => {
            type({ text: currentTarget.value });
            problem.value = undefined;
            if (wasPasted.value) {
              wasPasted.value = false;
              submit();
            }
          }}
        />
      </label>
      <Problem text={problem.value} />
      <Activity runner={runner} />
      <div class="pair">
        <FileButton
          label="Open a file"
          icon="file"
          onFiles={(files) =>
            run((engine) => openFiles(engine, files, files.length > 1 ? report : runner.onError))
          }
        />
        <Button label="Solve the text" />
      </div>
    </form>
  );
}
