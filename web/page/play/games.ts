// The current game of each puzzle, and the saved games behind it.

import { signal } from "@preact/signals";
import { GridwrightError, type NonogramLevel, type Puzzle, type SudokuLevel } from "gridwright";
import * as v from "valibot";
import { quick, type Engine } from "../engine/connection";
import { check } from "../engine/puzzles";
import { Refusal } from "../state/notices";
import { startOf } from "../state/position";
import { gameRecord, puzzleRecord, type GameRecord } from "../state/records";
import { keysUnder, load, remove, setAside, watch } from "../state/store";
import { Game } from "./game";

export type Kind = Puzzle["kind"];

export interface Saved {
  key: string;
  record: GameRecord;
}

/** What a new game is to be. A Sudoku has a level only at 9x9. */
export interface Order {
  kind: Kind;
  size: number;
  level: string | undefined;
  colours: number;
  /** Digits, or empty for a fresh one. */
  seed: string;
}

const what = "A saved game";

export const games = {
  sudoku: signal<Game | undefined>(undefined),
  nonogram: signal<Game | undefined>(undefined),
};

/** The latest first. */
export function savedGames(): Saved[] {
  return keysUnder("games")
    .flatMap((key) => {
      const record = load(key, gameRecord, what);
      return record ? { key, record } : [];
    })
    .sort((first, second) => second.record.updated - first.record.updated);
}

function show({ key, record }: Saved): Game {
  const current = games[record.puzzle.kind];
  current.peek()?.close();
  return (current.value = new Game(key, record));
}

/** The game that it replaces stays saved, unless it is solved or untouched. */
export function resume(saved: Saved): void {
  const last = games[saved.record.puzzle.kind].peek();
  if (last?.key === saved.key) {
    return;
  }
  if (last?.isUnderWay) {
    last.save();
  } else if (last) {
    remove(last.key);
  }
  show(saved).save();
}

/** Goes on with the puzzle's saved game if there is one. The puzzle must have one solution. */
export function play(whole: Puzzle, origin: Pick<GameRecord, "level" | "seed"> = {}): void {
  const puzzle = v.parse(puzzleRecord, whole);
  const same = savedGames().find(
    ({ record }) => !record.solved && JSON.stringify(record.puzzle) === JSON.stringify(puzzle),
  );
  const { cells, marks } = startOf(puzzle);
  const updated = Date.now();
  resume(
    same ?? {
      key: `games/${updated.toString(36)}-${freshSeed()}`,
      record: {
        puzzle,
        ...origin,
        cells: [...cells],
        marks,
        solved: false,
        seconds: 0,
        hints: 0,
        updated,
      },
    },
  );
}

function freshSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}

export async function playNew(engine: Engine, order: Order): Promise<void> {
  const { size, level, colours } = order;
  const seed = BigInt(order.seed || freshSeed());
  const puzzle =
    order.kind === "sudoku"
      ? (await engine.sudoku.generate(1, { seed, size, level: level as SudokuLevel }))[0]
      : await engine.nonogram.generate(size, size, {
          seed,
          colours,
          level: level as NonogramLevel,
        });
  if (!puzzle) {
    throw new Refusal("No puzzle of that level turned up at this size. Try a larger one.");
  }
  play(puzzle, { level, seed: String(seed) });
}

/** Only the library can tell whether a well-formed record is also a puzzle. */
async function isSound({ key, record }: Saved): Promise<boolean> {
  try {
    await check(quick, record.puzzle, record.cells);
    return true;
  } catch (error) {
    if (!(error instanceof GridwrightError)) {
      throw error;
    }
    setAside(key, what);
    return false;
  }
}

/** Returns the kind that was played last. */
export async function restoreGames(): Promise<Kind | undefined> {
  let latest: Kind | undefined;
  for (const saved of savedGames()) {
    const { kind } = saved.record.puzzle;
    if ((await isSound(saved)) && !games[kind].peek()) {
      show(saved);
      latest ??= kind;
    }
  }
  // Or this tab would later write its older board over another tab's.
  watch((key) => {
    const game = Object.values(games)
      .find((shown) => shown.peek()?.key === key)
      ?.peek();
    const record = game && load(key, gameRecord, what);
    if (record && game.isAt(record)) {
      game.catchUp(record);
    } else if (record) {
      show({ key, record });
    }
  });
  return latest;
}
