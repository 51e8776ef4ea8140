// What comes into the page: links, pastes and files. Nothing changes unless it can be read.

import { decode, isPicture, offered } from "./design/image";
import type { Engine } from "./engine/connection";
import { Runner } from "./engine/runner";
import { play } from "./play/games";
import { open, show } from "./solve/open-puzzle";
import { bytesOf, read, type Part } from "./solve/input";
import { isPlayable } from "./state/board";
import { puzzleIn } from "./state/link";
import { dismiss, forgetRefusals, isRefusal, messageOf, notify, report } from "./state/notices";
import { go, type View } from "./state/route";

/** A link whose puzzle takes longer to prove opens in Solve, where the work can be cancelled. */
const linkSeconds = 2;
/** One that takes longer to rate is played without its level. */
const ratingLimits = { timeout: 1 };

const dropRunner = new Runner(report);
const linkRunner = new Runner(report);

export async function openText(engine: Engine, text: string): Promise<void> {
  forgetRefusals();
  show([await read(engine, text)]);
  go("solve");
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
  forgetRefusals();
  const parts: Part[] = [];
  const pictures: File[] = [];
  for (const file of files) {
    try {
      if (isPicture(file, await bytesOf(file))) {
        pictures.push(file);
      } else {
        parts.push(await read(engine, file));
      }
    } catch (error) {
      if (!isRefusal(error)) {
        throw error;
      }
      refuse(error);
    }
  }
  const picture = parts.length === 0 ? pictures.shift() : undefined;
  if (pictures.length > 0) {
    offerLater(pictures);
  }
  if (picture) {
    offered.value = await decode(picture, await bytesOf(picture));
    go("design");
  } else if (parts.length > 0) {
    show(parts);
    go("solve");
  }
}

export function openDropped(input: File[] | string): void {
  void dropRunner.run("Reading", (engine) =>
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
  return linkRunner.run("Opening the link", async (engine) => {
    forgetRefusals();
    try {
      const puzzle = await puzzleIn(engine, fragment);
      const limits = { timeout: linkSeconds };
      const { status } = await (puzzle.kind === "sudoku"
        ? engine.sudoku.solve(puzzle, limits)
        : engine.nonogram.solve(puzzle, limits));
      if (status === "unique" && isPlayable(puzzle)) {
        const { level } = await (puzzle.kind === "sudoku"
          ? engine.sudoku.rate(puzzle, ratingLimits)
          : engine.nonogram.rate(puzzle, ratingLimits));
        play(puzzle, { level });
        leaveFor(puzzle.kind);
        go(puzzle.kind);
      } else {
        open({ puzzle, copied: true });
        leaveFor("solve");
        go("solve");
      }
    } catch (error) {
      if (!isRefusal(error)) {
        throw error;
      }
      notify({ text: `The link could not be opened. ${messageOf(error)}`, isRefusal: true });
      leaveFor(fallback);
    }
  });
}
