import { signal, useSignal } from "@preact/signals";
import type { Sudoku } from "gridwright";
import type { JSX } from "preact";
import { sizeOf } from "../state/board";
import { constraintsAt } from "../state/constraints";
import { messageOf } from "../state/notices";
import { emptyGrid } from "../state/sudoku";
import { Button } from "../ui/button";
import { Problem } from "../ui/callout";
import { clueName } from "../ui/words";
import { clueGroups, clueOf, wholeGridRules } from "./clue-kinds";
import {
  addClue,
  history,
  makeRegion,
  removeClue,
  restoreBoxes,
  selection,
  toggleRule,
} from "./setting";

const problem = signal<string | undefined>(undefined);
history.present.subscribe(() => (problem.value = undefined));

function attempt(change: () => Promise<void>): void {
  change().catch((error: unknown) => (problem.value = messageOf(error)));
}

function NewClue({ side }: { side: number }): JSX.Element {
  const kind = useSignal("killer");
  const typed = useSignal("");
  const group = clueGroups.find(({ kinds }) => kind.value in kinds);
  const valueName = group?.kinds[kind.value]?.value;
  const add = async (): Promise<void> => {
    const { points } = selection;
    await (kind.value === "region"
      ? makeRegion(points)
      : addClue(clueOf(kind.value, points, valueName ? typed.value : "", side)));
    selection.clear();
    typed.value = "";
  };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        attempt(add);
      }}
    >
      <div class="row">
        <label class="field">
          Clue
          <select
            value={kind.value}
            onChange={({ currentTarget }) => (kind.value = currentTarget.value)}
          >
            {clueGroups.map(({ label, kinds }) => (
              <optgroup key={label} label={label}>
                {Object.entries(kinds).map(([name, { label }]) => (
                  <option key={name} value={name}>
                    {label}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
        {valueName && (
          <label class="field narrow">
            {valueName}
            <input
              type="text"
              inputMode="numeric"
              value={typed.value}
              onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
            />
          </label>
        )}
        <Button label="Add" />
      </div>
      <p class="aside">{group?.how}</p>
    </form>
  );
}

export function ClueTools({ puzzle }: { puzzle: Sudoku }): JSX.Element {
  const side = sizeOf(puzzle).width;
  return (
    <>
      <NewClue side={side} />
      <Problem text={problem.value} />
      {constraintsAt(puzzle, selection.cursor.value).map((clue, index) => (
        <div key={index} class="pair">
          <p class="aside">{clueName(clue)}</p>
          <Button
            label={`Remove ${clueName(clue)}`}
            icon="bin"
            look="bare"
            onClick={() => attempt(() => removeClue(clue))}
          />
        </div>
      ))}
      <details class="help">
        <summary>Rules of the whole grid</summary>
        <div class="ticks">
          {Object.entries(wholeGridRules).map(([name, label]) => (
            <label key={name} class="tick">
              <input
                type="checkbox"
                checked={puzzle.rules?.includes(name) ?? false}
                onClick={(event) => {
                  event.preventDefault();
                  attempt(() => toggleRule(name));
                }}
              />
              {label}
            </label>
          ))}
        </div>
        {puzzle.regions && emptyGrid(side).box_height > 1 && (
          <Button label="Back to boxes" onClick={() => attempt(restoreBoxes)} />
        )}
      </details>
    </>
  );
}
