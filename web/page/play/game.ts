import { effect, signal, untracked } from "@preact/signals";
import type { Puzzle } from "gridwright";
import { Painter } from "../board/painter";
import { inksOf } from "../board/inks";
import { quick } from "../engine/connection";
import { candidates, check, type Checked } from "../engine/puzzles";
import { at, differences, type Point } from "../state/board";
import { History } from "../state/history";
import { announcement, report } from "../state/notices";
import {
  blankOf,
  clearMarks,
  isSame,
  marksAt,
  place,
  setMark,
  startOf,
  type Position,
} from "../state/position";
import { gameRecord, type GameRecord } from "../state/records";
import { freshKey, load, save, stamp } from "../state/store";
import { Coach } from "./coach";

export const gameFolder = "games";
export const gameNoun = "A saved game";

export function loadGame(key: string): GameRecord | undefined {
  return load(key, gameRecord, gameNoun);
}

/** One puzzle that is being played. It saves itself under `key` at every change. */
export class Game {
  readonly puzzle: Puzzle;
  readonly history: History<Position>;
  readonly coach: Coach;
  readonly painter: Painter;
  readonly cursor = signal<Point>({ x: 0, y: 0 });
  /** Whether digits are written as pencil marks. */
  readonly notes = signal(false);
  readonly seconds = signal(0);
  readonly checked = signal<Checked>({ solved: false, clashes: [] });
  readonly #start: Position;
  readonly #stop: () => void;
  /** The position as this tab last read or wrote it. */
  #saved: Position;

  constructor(
    public key: string,
    readonly first: GameRecord,
  ) {
    const { puzzle, cells, marks, struck } = first;
    this.puzzle = puzzle;
    this.#start = startOf(puzzle);
    this.#saved = { cells, marks, struck };
    this.history = new History(this.#saved);
    this.coach = new Coach(puzzle, this.history, first.hints);
    this.seconds.value = first.seconds;
    this.checked.value = { solved: first.solved, clashes: [] };
    this.painter = new Painter({
      cursor: this.cursor,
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
    this.#stop = effect(() => {
      const { position } = this;
      untracked(() => {
        if (position !== this.#saved) {
          this.save();
        }
        this.#check(position).catch(report);
      });
    });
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

  /** Writes a Sudoku's digit at the cursor, or takes it away again. `.` erases. */
  enter(symbol: string, asNote = this.notes.value): void {
    const { position, puzzle } = this;
    const point = this.cursor.value;
    const written = at(position.cells, point);
    if (this.#isGiven(point)) {
      announcement.value = "That digit is given";
    } else if (symbol === "." && written === ".") {
      this.history.push(clearMarks(position, point));
    } else if (asNote && symbol !== ".") {
      const emptied = place(puzzle, position, [{ ...point, symbol: "." }]);
      const isOn = written !== "." || !marksAt(position, point).includes(symbol);
      this.history.push(setMark(emptied, { ...point, symbol }, isOn));
      announcement.value = `Note ${symbol} ${isOn ? "on" : "off"}`;
    } else {
      const next = symbol === written ? "." : symbol;
      this.history.push(place(puzzle, position, [{ ...point, symbol: next }]));
      announcement.value = next === "." ? "Erased" : next;
    }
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
    if (position === this.position) {
      this.history.push(place(this.puzzle, { cells, marks }, differences(position.cells, cells)));
    }
  }

  /** The board so far stays among the unfinished games. */
  restart(): void {
    save(freshKey(gameFolder), this.#record());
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
    this.#stop();
    this.coach.close();
  }

  #record(): GameRecord {
    const { cells, marks, struck } = this.position;
    return {
      ...this.first,
      cells: [...cells],
      marks,
      struck,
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
