// Where the Solve view's puzzle comes from.

import { signal, useSignal } from "@preact/signals";
import type { Puzzle } from "gridwright";
import type { JSX } from "preact";
import { Runner } from "../engine/runner";
import { openFiles, openText } from "../open";
import { sizeOf } from "../state/board";
import { messageOf, report } from "../state/notices";
import { startOf } from "../state/position";
import { textRecord } from "../state/records";
import { load, remove, save, watch } from "../state/store";
import { Button, FileButton } from "../ui/button";
import { Activity, Problem } from "../ui/callout";
import { SavedList } from "../ui/saved-list";
import { counted, nameOf, sizeText } from "../ui/words";
import { draft, longestSaved, open } from "./open-puzzle";

/** The grids that were typed in, and then cleared or replaced. */
export function EarlierPuzzles(): JSX.Element {
  const detailOf = (puzzle: Puzzle): string => {
    const givens = startOf(puzzle).cells.join("").replaceAll(".", "").length;
    return `${sizeText(sizeOf(puzzle))} · ${counted(givens, "given")}`;
  };
  return (
    <SavedList
      heading={<h2>Earlier grids</h2>}
      items={draft.earlier.map(({ key, value }) => ({
        key,
        name: nameOf(value.puzzle),
        detail: detailOf(value.puzzle),
        onContinue: () => open(value),
      }))}
      onDelete={(key) => draft.discard(key)}
    />
  );
}

const textKey = "text";

function loadText(): string {
  return load(textKey, textRecord, "The text in Solve")?.text ?? "";
}

const text = signal(loadText());
watch(textKey, () => (text.value = loadText()));

function setText(typed: string): void {
  text.value = typed;
  if (typed === "") {
    remove(textKey);
  } else if (typed.length <= longestSaved) {
    save(textKey, { text: typed });
  }
}

const problem = signal<string | undefined>(undefined);
const runner = new Runner((error) => (problem.value = messageOf(error)));

export function Source(): JSX.Element {
  const wasPasted = useSignal(false);
  const run = (work: Parameters<Runner["run"]>[1]): void => {
    problem.value = undefined;
    void runner.run("Reading", work);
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
            setText(currentTarget.value);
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
