import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useRunner } from "../engine/runner";
import { differences, sizeOf } from "../state/board";
import { startOf } from "../state/position";
import type { GameRecord } from "../state/records";
import { remove, watch } from "../state/store";
import { Button } from "../ui/button";
import { Activity, Problem } from "../ui/callout";
import { Choice } from "../ui/choice";
import { Dialog } from "../ui/dialog";
import { SavedList } from "../ui/saved-list";
import { capitalised, clock, counted, kindNames, nameOf, sizeText } from "../ui/words";
import { gameFolder, type Game } from "./game";
import { playNew, resume, savedGames, type Kind, type GameOptions } from "./games";

const sizes = { sudoku: [4, 6, 9, 12, 16], nonogram: [5, 10, 15, 20, 25, 30] };

const levels: Record<Kind, Record<string, string>> = {
  sudoku: {
    easy: "Look for the one place where a digit can go.",
    medium: "Also needs naked singles, pointing and claiming.",
    hard: "Needs pairs, triples, small fish and wings.",
    expert: "Needs uniqueness arguments, quads and chains.",
    extreme: "Needs long or branching chains.",
  },
  nonogram: {
    easy: "Overlaps and edges, one line at a time.",
    medium: "Any reasoning within one line.",
    hard: "Needs a short look ahead across lines.",
    expert: "Needs long looks ahead.",
  },
};

/** At these sizes a harder Sudoku does not exist, or takes too long to find. */
const hardestSudoku: Partial<Record<number, string>> = { 4: "easy", 6: "expert" };

/** From the easiest. */
function levelsAt(kind: Kind, size: number): string[] {
  const names = Object.keys(levels[kind]);
  const hardest = kind === "sudoku" ? hardestSudoku[size] : undefined;
  return hardest ? names.slice(0, names.indexOf(hardest) + 1) : names;
}

/** Like the game before, as far as the choices allow. */
export function usualOptions(kind: Kind, last?: Game): GameOptions {
  const side = last ? sizeOf(last.puzzle).width : 0;
  const size = sizes[kind].includes(side) ? side : { sudoku: 9, nonogram: 10 }[kind];
  const level = last?.first.level ?? "";
  return {
    kind,
    size,
    level: levelsAt(kind, size).includes(level) ? level : "easy",
    colours: 1,
    seed: "",
  };
}

function detailOf({ puzzle, cells, seconds }: GameRecord): string {
  const done = differences(cells, startOf(puzzle).cells).length;
  return `${sizeText(sizeOf(puzzle))} · ${clock(seconds)} · ${counted(done, "cell")}`;
}

function OtherGames({ kind, current, onClose }: NewGameProps): JSX.Element {
  const all = useSignal(useMemo(savedGames, []));
  const list = (): void => {
    all.value = savedGames();
  };
  useEffect(() => watch(`${gameFolder}/`, list), []);
  const others = all.value.filter(
    ({ key, record }) => record.puzzle.kind === kind && !record.solved && key !== current?.key,
  );
  return (
    <SavedList
      heading={<h3>Unfinished games</h3>}
      items={others.map((saved) => ({
        key: saved.key,
        name: nameOf(saved.record.puzzle, saved.record.level),
        detail: detailOf(saved.record),
        onContinue: () => {
          resume(saved);
          onClose();
        },
      }))}
      onDelete={(key) => {
        remove(key);
        list();
      }}
    />
  );
}

interface NewGameProps {
  kind: Kind;
  current: Game | undefined;
  onClose: () => void;
}

export function NewGame(props: NewGameProps): JSX.Element {
  const { kind, current, onClose } = props;
  const options = useSignal(usualOptions(kind, current));
  const { runner, problem } = useRunner();
  const change = (part: Partial<GameOptions>): void => {
    options.value = { ...options.value, ...part };
  };
  const { size, colours, seed } = options.value;
  const offered = levelsAt(kind, size);
  const level = offered.includes(options.value.level)
    ? options.value.level
    : (offered.at(-1) ?? "easy");
  const start = (event: Event): void => {
    event.preventDefault();
    problem.value = undefined;
    void runner.run("Making a puzzle", async (engine) => {
      await playNew(engine, { ...options.value, level });
      onClose();
    });
  };
  return (
    <Dialog title={`New ${kindNames[kind]}`} onClose={onClose}>
      <form class="stack" onSubmit={start}>
        <Choice
          label="Size"
          options={sizes[kind].map((side) => [side, `${side}×${side}`])}
          value={size}
          onChange={(side) => change({ size: side })}
        />
        <div>
          <Choice
            label="Level"
            absent={Object.keys(levels[kind]).slice(offered.length)}
            options={Object.keys(levels[kind]).map((name) => [name, capitalised(name)])}
            value={level}
            onChange={(name) => change({ level: name })}
          />
          <p class="aside">{levels[kind][level]}</p>
        </div>
        {kind === "nonogram" && (
          <Choice
            label="Colours"
            options={[1, 2, 3, 4].map((count) => [count, String(count)])}
            value={colours}
            onChange={(count) => change({ colours: count })}
          />
        )}
        <label class="field">
          Seed (optional)
          <input
            type="text"
            inputMode="numeric"
            pattern="[0-9]*"
            title="A whole number"
            placeholder="The same seed, the same puzzle"
            value={seed}
            onInput={({ currentTarget }) => change({ seed: currentTarget.value.trim() })}
          />
        </label>
        <Problem text={problem.value} />
        <Activity runner={runner} />
        <div class="pair">
          {current?.isUnderWay && (
            <Button
              label="Restart this one"
              icon="restart"
              onClick={() => {
                current.restart();
                onClose();
              }}
            />
          )}
          <Button label="Start" look="primary" />
        </div>
      </form>
      <OtherGames {...props} />
    </Dialog>
  );
}
