import { effect, signal, untracked } from "@preact/signals";
import type { Puzzle } from "gridwright";
import { Painter } from "../board/painter";
import { inksOf } from "../board/inks";
import { quick } from "../engine/connection";
import { candidates, check, type Checked } from "../engine/puzzles";
import { at, differences, type Point } from "../state/board";
import { History } from "../state/history";
import { announcement, report } from "../state/notices";
import { blankOf, place, setMark, startOf, type Position } from "../state/position";
import type { GameRecord } from "../state/records";
import { save } from "../state/store";
import { Coach } from "./coach";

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

  constructor(
    readonly key: string,
    readonly first: GameRecord,
  ) {
    const { puzzle, cells, marks } = first;
    this.puzzle = puzzle;
    this.#start = startOf(puzzle);
    this.history = new History<Position>({ cells, marks });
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
    let saved = this.position;
    this.#stop = effect(() => {
      const { position } = this;
      untracked(() => {
        if (position !== saved) {
          saved = position;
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

  /** Whether anything would be lost with it. */
  get isUnderWay(): boolean {
    const { cells, marks } = this.position;
    const isMarked = JSON.stringify(marks) !== JSON.stringify(this.#start.marks);
    return !this.isSolved && (isMarked || differences(cells, this.#start.cells).length > 0);
  }

  /** Writes a Sudoku's digit at the cursor, or takes it away again. `.` erases. */
  enter(symbol: string, asNote = this.notes.value): void {
    const { position, puzzle } = this;
    const point = this.cursor.value;
    const written = at(position.cells, point);
    const key = point.y * position.cells.length + point.x;
    const marks = position.marks[key] ?? "";
    if (this.#isGiven(point)) {
      announcement.value = "That digit is given";
    } else if (symbol === "." && written === ".") {
      this.history.push(
        marks ? { ...position, marks: { ...position.marks, [key]: "" } } : position,
      );
    } else if (asNote && symbol !== ".") {
      const emptied = place(puzzle, position, [{ ...point, symbol: "." }]);
      const isOn = written !== "." || !marks.includes(symbol);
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
    const marks = await candidates(quick, this.puzzle, position.cells);
    if (position === this.position) {
      this.history.push({ ...position, marks });
    }
  }

  restart(): void {
    this.history.push(this.#start);
  }

  isAt({ cells, marks }: Position): boolean {
    const { position } = this;
    return JSON.stringify([cells, marks]) === JSON.stringify([position.cells, position.marks]);
  }

  /** Takes the time and the hints that another tab has spent on the same position. */
  catchUp({ seconds, hints }: GameRecord): void {
    this.seconds.value = Math.max(this.seconds.value, seconds);
    this.coach.hints.value = Math.max(this.coach.hints.value, hints);
  }

  save(): void {
    const record: GameRecord = {
      ...this.first,
      cells: [...this.position.cells],
      marks: this.position.marks,
      solved: this.isSolved,
      seconds: this.seconds.value,
      hints: this.coach.hints.value,
      updated: Date.now(),
    };
    save(this.key, record);
  }

  close(): void {
    this.#stop();
    this.coach.close();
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
