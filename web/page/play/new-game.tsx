import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Thumbnail } from "../board/picture";
import { useRunner } from "../engine/runner";
import { sizeOf } from "../state/board";
import { startOf } from "../state/position";
import type { GameRecord } from "../state/records";
import { remove, watch } from "../state/store";
import { Button } from "../ui/button";
import { Activity, Problem } from "../ui/callout";
import { Choice } from "../ui/choice";
import { Dialog } from "../ui/dialog";
import { SavedList } from "../ui/saved-list";
import { ignoreSecondClick } from "../ui/second-click";
import { capitalised, clock, kindNames, nameOf, sizeText } from "../ui/words";
import { gameFolder, type Game } from "./game";
import { playNew, resume, savedGames, type Kind, type GameOptions } from "./games";

const sudokuSizes: Record<string, number[]> = {
  classic: [4, 6, 9, 12, 16],
  killer: [6, 9],
  jigsaw: [6, 7, 9],
  diagonal: [6, 9],
};
const colourCounts = [1, 2, 3, 4];

function sizesOf({ kind, variant }: GameOptions): number[] {
  return kind === "sudoku" ? (sudokuSizes[variant] ?? []) : [5, 10, 15, 20, 25, 30];
}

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
const hardestSudoku: Partial<Record<number, string>> = { 4: "easy", 6: "expert", 7: "expert" };

/** From the easiest. */
function levelsAt(kind: Kind, size: number): string[] {
  const names = Object.keys(levels[kind]);
  const hardest = kind === "sudoku" ? hardestSudoku[size] : undefined;
  return hardest ? names.slice(0, names.indexOf(hardest) + 1) : names;
}

/** The nearest that is offered. */
function offered(options: GameOptions): GameOptions {
  const { kind } = options;
  const size = sizesOf(options).includes(options.size)
    ? options.size
    : { sudoku: 9, nonogram: 10 }[kind];
  const names = levelsAt(kind, size);
  const level = names.includes(options.level) ? options.level : (names.at(-1) ?? "easy");
  return { ...options, size, level };
}

/** Like the game before, as far as the choices allow. */
export function usualOptions(kind: Kind, last?: Game): GameOptions {
  const puzzle = last?.puzzle;
  const variant = (puzzle?.kind === "sudoku" && puzzle.rules?.join()) || "";
  const colours = Object.keys((puzzle?.kind === "nonogram" && puzzle.palette) || {}).length;
  return offered({
    kind,
    size: puzzle ? sizeOf(puzzle).width : 0,
    level: last?.first.level ?? "easy",
    colours: colourCounts.includes(colours) ? colours : 1,
    variant: variant in sudokuSizes ? variant : "classic",
    seed: "",
  });
}

/** The share of a Sudoku's blanks, or of a nonogram's picture, that is filled in. */
function progressOf({ puzzle, cells }: GameRecord): number {
  const filledIn = (board: readonly string[]): number => board.join("").replace(/[.?]/g, "").length;
  const given = filledIn(startOf(puzzle).cells);
  const all =
    puzzle.kind === "sudoku"
      ? cells.length ** 2
      : puzzle.rows.flat().reduce((sum, length) => sum + length, 0);
  return Math.min(1, (filledIn(cells) - given) / Math.max(1, all - given));
}

function detailOf(record: GameRecord): string {
  const percent = Math.round(100 * progressOf(record));
  return `${percent}% · ${sizeText(sizeOf(record.puzzle))} · ${clock(record.seconds)}`;
}

function OtherGames({ kind, current, onStart }: NewGameProps): JSX.Element {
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
        time: saved.record.updated,
        picture: <Thumbnail {...saved.record} />,
        onContinue: () => {
          resume(saved);
          onStart();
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
  /** A game has been chosen. */
  onStart: () => void;
  onClose: () => void;
}

/** A restart is asked about first. */
function StartButtons({ current, onStart }: NewGameProps): JSX.Element {
  const isAsked = useSignal(false);
  const restart = (): void => {
    current?.restart();
    onStart();
  };
  return (
    <>
      <div class="pair">
        {current?.isUnderWay && (
          <Button
            label={isAsked.value ? "Keep playing" : "Restart this one"}
            icon={isAsked.value ? "close" : "restart"}
            onClick={() => {
              ignoreSecondClick();
              isAsked.value = !isAsked.value;
            }}
          />
        )}
        {isAsked.value ? (
          <Button key="restart" label="Restart" look="danger" onClick={restart} />
        ) : (
          <Button label="Start" look="primary" />
        )}
      </div>
      {isAsked.value && (
        <p class="aside" role="status">
          Empty the board and reset the clock? The game so far stays among the unfinished ones.
        </p>
      )}
    </>
  );
}

export function NewGame(props: NewGameProps): JSX.Element {
  const { kind, current, onStart, onClose } = props;
  const options = useSignal(usualOptions(kind, current));
  const { runner, problem } = useRunner();
  const change = (part: Partial<GameOptions>): void => {
    options.value = { ...options.value, ...part };
  };
  const chosen = offered(options.value);
  const { size, level, colours, variant, seed } = chosen;
  const start = (event: Event): void => {
    event.preventDefault();
    problem.value = undefined;
    void runner.run("Making a puzzle", async (engine) => {
      await playNew(engine, chosen);
      onStart();
    });
  };
  return (
    <Dialog title={`New ${kindNames[kind]}`} onClose={onClose}>
      <form class="stack" onSubmit={start}>
        {kind === "sudoku" && (
          <Choice
            label="Rules"
            options={Object.keys(sudokuSizes).map((name) => [name, capitalised(name)])}
            value={variant}
            onChange={(name) => change({ variant: name })}
          />
        )}
        <Choice
          label="Size"
          options={sizesOf(chosen).map((side) => [side, `${side}×${side}`])}
          value={size}
          onChange={(side) => change({ size: side })}
        />
        <div>
          <Choice
            label="Level"
            absent={Object.keys(levels[kind]).slice(levelsAt(kind, size).length)}
            options={Object.keys(levels[kind]).map((name) => [name, capitalised(name)])}
            value={level}
            onChange={(name) => change({ level: name })}
          />
          <p class="aside">{levels[kind][level]}</p>
        </div>
        {kind === "nonogram" && (
          <Choice
            label="Colours"
            options={colourCounts.map((count) => [count, String(count)])}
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
        <StartButtons {...props} />
      </form>
      <OtherGames {...props} />
    </Dialog>
  );
}
