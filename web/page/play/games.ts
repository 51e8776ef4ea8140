// The current game of each puzzle, and the saved games behind it.

import { signal } from "@preact/signals";
import { GridwrightError, type NonogramLevel, type Puzzle, type SudokuLevel } from "gridwright";
import * as v from "valibot";
import { quick, type Engine } from "../engine/connection";
import { check } from "../engine/puzzles";
import { Refusal } from "../state/notices";
import { isSame, startOf } from "../state/position";
import { puzzleRecord, type GameRecord } from "../state/records";
import { freshKey, keysUnder, remove, setAside, stamp, watch } from "../state/store";
import { Game, gameFolder, gameNoun, loadGame } from "./game";

export type Kind = Puzzle["kind"];

interface Saved {
  key: string;
  record: GameRecord;
}

/** What a new game is to be. */
export interface GameOptions {
  kind: Kind;
  size: number;
  level: string;
  colours: number;
  /** A Sudoku's, or `classic`. */
  variant: string;
  /** Digits, or empty for a fresh one. */
  seed: string;
}

export const games = {
  sudoku: signal<Game | undefined>(undefined),
  nonogram: signal<Game | undefined>(undefined),
};

/** The latest first. */
export function savedGames(): Saved[] {
  return keysUnder(gameFolder)
    .flatMap((key) => {
      const record = loadGame(key);
      return record ? { key, record } : [];
    })
    .sort((first, second) => second.record.updated - first.record.updated);
}

function show({ key, record }: Saved): Game {
  const current = games[record.puzzle.kind];
  current.peek()?.close();
  return (current.value = new Game(key, record));
}

/** The game that it replaces stays saved, unless it is solved. */
function switchTo(next: Saved): void {
  const last = games[next.record.puzzle.kind].peek();
  if (last && last.key !== next.key) {
    last.save();
    if (loadGame(last.key)?.solved) {
      remove(last.key);
    }
  }
  (last?.key === next.key ? last : show(next)).save();
}

/** Goes on from the record as it is now, since another tab may have played on. */
export function resume({ key, record }: Saved): void {
  switchTo({ key, record: loadGame(key) ?? record });
}

/** Goes on with the puzzle's saved game if there is one. The puzzle must have one solution. */
export function play(whole: Puzzle, origin: Pick<GameRecord, "level" | "seed"> = {}): void {
  const puzzle = v.parse(puzzleRecord, whole);
  const same = savedGames().find(
    ({ record }) => !record.solved && JSON.stringify(record.puzzle) === JSON.stringify(puzzle),
  );
  const { cells, marks } = startOf(puzzle);
  switchTo(
    same ?? {
      key: freshKey(gameFolder),
      record: {
        puzzle,
        ...origin,
        cells: [...cells],
        marks,
        solved: false,
        seconds: 0,
        hints: 0,
        updated: stamp(),
      },
    },
  );
}

function freshSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}

export async function playNew(engine: Engine, options: GameOptions): Promise<void> {
  const { size, level, colours, variant } = options;
  const rules = variant === "classic" ? undefined : [variant];
  const seed = BigInt(options.seed || freshSeed());
  const puzzle =
    options.kind === "sudoku"
      ? (await engine.sudoku.generate(1, { seed, size, rules, level: level as SudokuLevel }))[0]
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
    setAside(key, gameNoun);
    return false;
  }
}

function followOtherTabs(): void {
  for (const game of Object.values(games).flatMap((shown) => shown.peek() ?? [])) {
    const record = loadGame(game.key);
    if (record && isSame(record, game.position)) {
      game.catchUp(record);
    } else if (record) {
      show({ key: game.key, record });
    }
  }
}

/** Returns the kind that was played last. */
export async function restoreGames(): Promise<Kind | undefined> {
  watch(`${gameFolder}/`, followOtherTabs);
  let latest: Kind | undefined;
  for (const saved of savedGames()) {
    const { kind } = saved.record.puzzle;
    if ((await isSound(saved)) && !games[kind].peek()) {
      show(saved);
      latest ??= kind;
    }
  }
  // They may have played on while the engine loaded.
  followOtherTabs();
  return latest;
}
