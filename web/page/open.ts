// What comes into the page: links, pastes and files. Nothing changes unless it can be read.

import { decode, offered } from "./design/image";
import { isPicture } from "./design/image-bytes";
import type { Engine } from "./engine/connection";
import { Lane } from "./engine/lane";
import { play } from "./play/games";
import { read, show } from "./solve/case";
import { isPlayable } from "./state/board";
import { puzzleIn } from "./state/link";
import { messageOf, notify, Refusal, report } from "./state/notices";
import { go } from "./state/route";

const largestFile = 64 * 2 ** 20;
/** A link whose puzzle takes longer to prove opens in Solve, where the work can be cancelled. */
const linkSeconds = 2;

const lane = new Lane(report);

export async function openText(engine: Engine, text: string): Promise<void> {
  await read(engine, text);
  go("solve");
}

export async function openFile(engine: Engine, file: File): Promise<void> {
  if (file.size > largestFile) {
    throw new Refusal(`${file.name}: the page reads files of up to 64 MB.`);
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refusal(`${file.name}: it is not a file that can be read.`);
  });
  const bytes = new Uint8Array(buffer);
  if (isPicture(bytes) || /^image\/(png|jpeg|gif|webp|avif|bmp|svg\+xml|heic)$/.test(file.type)) {
    offered.value = await decode(file, bytes);
    go("design");
    return;
  }
  await read(engine, bytes, file.name);
  go("solve");
}

export function openDropped(input: File | string): void {
  void lane.run("Reading", (engine) =>
    typeof input === "string" ? openText(engine, input) : openFile(engine, input),
  );
}

/** A puzzle that can be played opens as a game, and any other in Solve. */
export function openLink(fragment: string): Promise<void> {
  return lane.run("Opening the link", async (engine) => {
    try {
      const puzzle = await puzzleIn(engine, fragment);
      const limits = { timeout: linkSeconds };
      const { status } = await (puzzle.kind === "sudoku"
        ? engine.sudoku.solve(puzzle, limits)
        : engine.nonogram.solve(puzzle, limits));
      const isGame = status === "unique" && isPlayable(puzzle);
      (isGame ? play : show)(puzzle);
      go(isGame ? puzzle.kind : "solve");
    } catch (error) {
      notify({ text: `The link could not be opened. ${messageOf(error)}` });
    }
  });
}
