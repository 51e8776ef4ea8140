import { effect, signal, untracked } from "@preact/signals";
import type { Puzzle } from "gridwright";
import { Painter } from "../board/painter";
import { inksOf } from "../board/inks";
import { Selection } from "../board/selection";
import { quick } from "../engine/connection";
import { candidates, check, type Checked } from "../engine/puzzles";
import { at, differences, type Point } from "../state/board";
import { History } from "../state/history";
import { loadLayout } from "../state/layout";
import { announcement, report } from "../state/notices";
import { blankOf, isSame, place, startOf, type Position } from "../state/position";
import { gameRecord, positionRecord, type GameRecord } from "../state/records";
import { freshKey, load, save, stamp } from "../state/store";
import { Coach } from "./coach";
import { entered, type Mode } from "./entry";

export const gameFolder = "games";
export const gameNoun = "A saved game";

export function loadGame(key: string): GameRecord | undefined {
  return load(key, gameRecord, gameNoun);
}

function recordOf({ cells, marks, struck, corners }: Position): Pick<GameRecord, keyof Position> {
  return { cells: [...cells], marks, struck, corners };
}

/** One puzzle that is being played. It saves itself under `key` at every change. */
export class Game {
  readonly puzzle: Puzzle;
  readonly history: History<Position>;
  readonly coach: Coach;
  readonly painter: Painter;
  readonly selection = new Selection();
  readonly mode = signal<Mode>("digits");
  readonly seconds = signal(0);
  readonly checked = signal<Checked>({ solved: false, clashes: [] });
  readonly #start: Position;
  readonly #stops: (() => void)[];
  /** The position as this tab last read or wrote it. */
  #saved: Position;

  constructor(
    public key: string,
    readonly first: GameRecord,
  ) {
    const { puzzle } = first;
    this.puzzle = puzzle;
    this.#start = startOf(puzzle);
    this.#saved = recordOf(first);
    this.history = new History(this.#saved);
    const stopHandingOn = this.history.outlastReloads(key, positionRecord, recordOf);
    this.coach = new Coach(puzzle, this.history, first.hints);
    this.seconds.value = first.seconds;
    this.checked.value = { solved: first.solved, clashes: [] };
    this.painter = new Painter({
      cursor: this.selection.cursor,
      blank: "?",
      inks: () => inksOf(puzzle.kind === "nonogram" ? puzzle.palette : undefined),
      cells: () => this.position.cells,
      isFixed: (point) => this.#isGiven(point),
      begin: () => {
        const [before, gesture] = [this.position, this.history.begin()];
        const update = (next: Position["cells"]): void => {
          gesture.update(next === before.cells ? before : { ...before, cells: next });
        };
        return { ...gesture, update };
      },
    });
    const stopSaving = effect(() => {
      const { position } = this;
      untracked(() => {
        if (position !== this.#saved) {
          this.save();
        }
        this.#check(position).catch(report);
      });
    });
    this.#stops = [stopHandingOn, stopSaving];
  }

  get position(): Position {
    return this.history.present.value;
  }

  get isSolved(): boolean {
    return this.checked.value.solved;
  }

  get isUnderWay(): boolean {
    return !this.isSolved && !isSame(this.position, this.#start);
  }

  /** Writes a Sudoku's digit in the selected cells, or takes it away again. `.` erases. */
  enter(symbol: string, mode = this.mode.value): void {
    const points = this.selection.points.filter((point) => !this.#isGiven(point));
    if (this.puzzle.kind !== "sudoku" || points.length === 0) {
      announcement.value = "That digit is given";
      return;
    }
    const { position, words } = entered(this.puzzle, this.position, points, symbol, mode);
    this.history.push(position);
    announcement.value = words;
  }

  async fillNotes(): Promise<void> {
    const { position } = this;
    if (this.checked.value.clashes.length > 0) {
      this.coach.check();
      return;
    }
    // The player's digits strike theirs out as if placed now, and so can give them back.
    const { cells } = this.#start;
    const marks = await candidates(quick, this.puzzle, cells);
    if (this.puzzle.kind === "sudoku") {
      await loadLayout(this.puzzle);
    }
    if (position === this.position) {
      const fresh = { cells, marks, corners: position.corners };
      this.history.push(place(this.puzzle, fresh, differences(position.cells, cells)));
    }
  }

  /** The board so far stays among the unfinished games. */
  restart(): void {
    save(freshKey(gameFolder), this.#record());
    this.seconds.value = this.coach.hints.value = 0;
    this.history.push(this.#start);
  }

  /** Takes the time and the hints that another tab has spent on the same position. */
  catchUp({ seconds, hints }: GameRecord): void {
    this.#saved = this.position;
    this.seconds.value = Math.max(this.seconds.value, seconds);
    this.coach.hints.value = Math.max(this.coach.hints.value, hints);
  }

  /** It never writes over moves that another tab has made and this one has not seen. */
  save(): void {
    const stored = loadGame(this.key);
    if (stored && !isSame(stored, this.#saved)) {
      if (this.position === this.#saved) {
        return;
      }
      this.key = freshKey(gameFolder);
    }
    this.#saved = this.position;
    save(this.key, this.#record());
  }

  close(): void {
    for (const stop of this.#stops) {
      stop();
    }
    this.coach.close();
  }

  #record(): GameRecord {
    return {
      ...this.first,
      ...recordOf(this.position),
      solved: this.isSolved,
      seconds: this.seconds.value,
      hints: this.coach.hints.value,
      updated: stamp(),
    };
  }

  #isGiven(point: Point): boolean {
    return at(this.#start.cells, point) !== blankOf(this.puzzle);
  }

  async #check(position: Position): Promise<void> {
    const checked = await check(quick, this.puzzle, position.cells);
    if (position === this.position) {
      const isNews = checked.solved !== this.isSolved;
      this.checked.value = checked;
      if (isNews) {
        this.save();
      }
    }
  }
}
