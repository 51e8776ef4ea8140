// What comes into the page: links, pastes and files. Nothing changes unless it can be read.

import type { Data, Reading } from "gridwright";
import { decode, offered } from "./design/image";
import { isPicture } from "./design/image-bytes";
import type { Engine } from "./engine/connection";
import { Lane } from "./engine/lane";
import { play } from "./play/games";
import { show, type Input } from "./solve/case";
import { isPlayable } from "./state/board";
import { puzzleIn } from "./state/link";
import { dismiss, isRefusal, messageOf, notify, Refusal, report } from "./state/notices";
import { go, type View } from "./state/route";
import { counted } from "./ui/words";

const largestFile = 64 * 2 ** 20;
/** More of a file's puzzles than this are for the command line. */
const mostPuzzles = 1000;
/** A link whose puzzle takes longer to prove opens in Solve, where the work can be cancelled. */
const linkSeconds = 2;

const dropLane = new Lane(report);
const linkLane = new Lane(report);

function inputOf({ puzzles, errors, notices, more }: Reading, file?: string): Input {
  const read = counted(puzzles.length, "puzzle");
  const cut = `Only the first ${read} of ${file ?? "the text"} were read.`;
  return {
    puzzles: puzzles.map((puzzle) => ({ puzzle, file })),
    errors: errors.map(({ message }) => message),
    notices: more ? [cut, ...notices] : notices,
  };
}

async function read(engine: Engine, data: Data, file?: string): Promise<Input> {
  return inputOf(await engine.read(data, { file, limit: mostPuzzles }), file);
}

function solve(input: Input): void {
  show(input, 0);
  go("solve");
}

export async function openText(engine: Engine, text: string): Promise<void> {
  solve(await read(engine, text));
}

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > largestFile) {
    throw new Refusal(`${file.name}: the page reads files of up to 64 MB.`);
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refusal(`${file.name}: it is not a file that can be read.`);
  });
  return new Uint8Array(buffer);
}

/** Design takes one picture at a time, so the others wait in a notice. */
function offerLater(pictures: File[]): void {
  const notice = {
    text: `Pictures open one at a time. Not opened yet: ${pictures.map(({ name }) => name).join(", ")}.`,
    action: {
      label: "Open the next",
      run: () => {
        dismiss(notice);
        openDropped(pictures);
      },
    },
  };
  notify(notice);
}

/** The puzzles of all the files make one list in Solve. `refuse` hears of each bad file. */
export async function openFiles(engine: Engine, files: File[], refuse = report): Promise<void> {
  const inputs: Input[] = [];
  const pictures: File[] = [];
  for (const file of files) {
    try {
      const bytes = await bytesOf(file);
      if (isPicture(file, bytes)) {
        pictures.push(file);
      } else {
        inputs.push(await read(engine, bytes, file.name));
      }
    } catch (error) {
      if (!isRefusal(error)) {
        throw error;
      }
      refuse(error);
    }
  }
  const picture = inputs.length === 0 ? pictures.shift() : undefined;
  if (pictures.length > 0) {
    offerLater(pictures);
  }
  if (picture) {
    offered.value = await decode(picture, await bytesOf(picture));
    go("design");
  } else if (inputs.length > 0) {
    solve({
      puzzles: inputs.flatMap(({ puzzles }) => puzzles),
      errors: inputs.flatMap(({ errors }) => errors),
      notices: inputs.flatMap(({ notices }) => notices),
    });
  }
}

export function openDropped(input: File[] | string): void {
  void dropLane.run("Reading", (engine) =>
    typeof input === "string" ? openText(engine, input) : openFiles(engine, input),
  );
}

/** A puzzle that can be played opens as a game, and any other in Solve. */
export function openLink(fragment: string, fallback: View): Promise<void> {
  // Until it is open or refused, the address is all that a reload has of the link. After that,
  // going back should not open it again.
  const leaveFor = (next: View): void => {
    if (location.hash === `#${fragment}`) {
      history.replaceState(null, "", `#${next}`);
    }
  };
  return linkLane.run("Opening the link", async (engine) => {
    try {
      const puzzle = await puzzleIn(engine, fragment);
      const limits = { timeout: linkSeconds };
      const { status } = await (puzzle.kind === "sudoku"
        ? engine.sudoku.solve(puzzle, limits)
        : engine.nonogram.solve(puzzle, limits));
      if (status === "unique" && isPlayable(puzzle)) {
        play(puzzle);
        leaveFor(puzzle.kind);
        go(puzzle.kind);
      } else {
        leaveFor("solve");
        solve({ puzzles: [{ puzzle }], errors: [], notices: [] });
      }
    } catch (error) {
      if (!isRefusal(error)) {
        throw error;
      }
      notify({ text: `The link could not be opened. ${messageOf(error)}` });
      leaveFor(fallback);
    }
  });
}
