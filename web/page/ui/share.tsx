import { useSignal } from "@preact/signals";
import type { Board, Format, Puzzle, Status } from "gridwright";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { quick } from "../engine/connection";
import { toSvg } from "../engine/puzzles";
import { isPlayable, withoutAnswers } from "../state/board";
import { linkTo } from "../state/link";
import { messageOf, Refusal } from "../state/notices";
import { Button } from "./button";
import { Callout, Problem } from "./callout";
import { Dialog } from "./dialog";
import { download, printPicture, svgType, useAddress } from "./files";
import { headingOf } from "./words";

const warnings: Partial<Record<Status, string>> = {
  multiple: "It has more than one solution",
  none: "It has no solution",
  unknown: "It may not have exactly one solution",
};

/** What may go out beside the puzzle, if its box is ticked. */
interface Extra {
  label: string;
  cells: Board;
  /** A nonogram's file can hold that too. */
  isSolution?: boolean;
}

interface ShareProps {
  puzzle: Puzzle;
  extra?: Extra | undefined;
  level?: string | undefined;
  /** Left out, it is known to be unique. */
  status?: Status | undefined;
}

interface PartProps {
  puzzle: Puzzle;
  onError: (error: unknown) => void;
}

function fileName(puzzle: Puzzle, extension: string): string {
  const words = (puzzle.title ?? "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [puzzle.kind];
  return words.join("-").slice(0, 60) + extension;
}

function LinkPart({ puzzle, onError }: PartProps): JSX.Element {
  const link = useSignal("");
  const copied = useSignal(false);
  useEffect(() => {
    linkTo(quick, puzzle).then((made) => (link.value = made), onError);
  }, [puzzle]);
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(link.value);
    copied.value = true;
  };
  return (
    <div class="row">
      <label class="field wide">
        Link to this puzzle
        <input
          type="text"
          readOnly
          value={link.value}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <Button
        label={copied.value ? "Copied" : "Copy"}
        icon={copied.value ? "tick" : "copy"}
        onClick={() => {
          copy().catch(() =>
            onError(
              new Refusal("This browser will not copy it. Select the link, and copy it yourself."),
            ),
          );
        }}
      />
    </div>
  );
}

function FilePart({ puzzle, onError }: PartProps): JSX.Element {
  const formats = useSignal<Format[]>([]);
  const chosen = useSignal("");
  useEffect(() => {
    const found =
      puzzle.kind === "sudoku" ? quick.sudoku.formats(puzzle) : quick.nonogram.formats(puzzle);
    found.then((list) => (formats.value = list), onError);
  }, [puzzle]);
  const save = async ({ name, extension }: Format): Promise<void> => {
    const text =
      puzzle.kind === "sudoku"
        ? quick.sudoku.toText(puzzle, name)
        : quick.nonogram.toText(puzzle, name);
    download(fileName(puzzle, extension), await text);
  };
  const format = formats.value.find(({ name }) => name === chosen.value) ?? formats.value[0];
  const leftOut = format?.left_out ?? [];
  return (
    <div>
      <div class="row">
        <label class="field wide">
          Puzzle file
          <select
            value={format?.name}
            onChange={({ currentTarget }) => (chosen.value = currentTarget.value)}
          >
            {formats.value.map(({ name, summary }) => (
              <option key={name} value={name}>
                {name}: {summary}
              </option>
            ))}
          </select>
        </label>
        <Button
          label="Download"
          icon="download"
          disabled={!format}
          onClick={() => {
            if (format) {
              save(format).catch(onError);
            }
          }}
        />
      </div>
      {leftOut.length > 0 && <p class="aside">This format leaves out: {leftOut.join(", ")}.</p>}
    </div>
  );
}

interface PictureProps extends PartProps {
  heading: string | undefined;
  cells: Board | undefined;
  children: ComponentChildren;
}

function PicturePart({ puzzle, heading, cells, children, onError }: PictureProps): JSX.Element {
  const picture = useSignal<{ svg: string; of?: Board } | undefined>(undefined);
  useEffect(() => {
    toSvg(quick, puzzle, heading, cells).then(
      (svg) => (picture.value = { svg, of: cells }),
      onError,
    );
  }, [puzzle, cells]);
  const { svg = "", of } = picture.value ?? {};
  const url = useAddress(svg, svgType);
  const isReady = svg !== "" && of === cells;
  return (
    <div class="picture-part">
      <div class="preview">
        {svg && isPlayable(puzzle) && <img src={url} alt="The puzzle as it will be printed" />}
      </div>
      <div class="stack">
        {children}
        <Button
          label="Save as SVG"
          icon="download"
          disabled={!isReady}
          onClick={() => download(fileName(puzzle, ".svg"), svg, svgType)}
        />
        <Button
          label="Print"
          icon="print"
          disabled={!isReady}
          onClick={() => void printPicture(url).catch(onError)}
        />
      </div>
    </div>
  );
}

function Parts({ puzzle, extra, level, status = "unique" }: ShareProps): JSX.Element {
  const isTicked = useSignal(false);
  const problem = useSignal<string | undefined>(undefined);
  const onError = (error: unknown): void => {
    problem.value = messageOf(error);
  };
  const cells = isTicked.value ? extra?.cells : undefined;
  const isForFile = puzzle.kind === "nonogram" && extra?.isSolution;
  const filed = useMemo(() => {
    if (puzzle.kind === "sudoku") {
      return puzzle;
    }
    return isForFile && cells ? { ...puzzle, solution: cells } : withoutAnswers(puzzle);
  }, [puzzle, cells]);
  const tick = extra && (
    <label class="tick">
      <input
        type="checkbox"
        checked={isTicked.value}
        onChange={() => (isTicked.value = !isTicked.value)}
      />
      {extra.label}
    </label>
  );
  return (
    <>
      {warnings[status] && <Callout tone="warning" title={warnings[status]} />}
      <LinkPart puzzle={puzzle} onError={onError} />
      {isForFile && tick}
      <FilePart puzzle={filed} onError={onError} />
      <PicturePart
        puzzle={puzzle}
        heading={headingOf(puzzle, level)}
        cells={cells}
        onError={onError}
      >
        {!isForFile && tick}
      </PicturePart>
      <Problem text={problem.value} />
    </>
  );
}

/** A button, and its dialog with a link, a file and a picture. With no puzzle it is disabled. */
export function Share({ puzzle, ...rest }: Partial<ShareProps>): JSX.Element {
  const shared = useSignal<ShareProps | undefined>(undefined);
  return (
    <>
      <Button
        label="Share"
        icon="share"
        look="shy"
        disabled={!puzzle}
        onClick={() => (shared.value = puzzle && { puzzle, ...rest })}
      />
      {shared.value && (
        <Dialog title="Share, save or print" onClose={() => (shared.value = undefined)}>
          <Parts {...shared.value} />
        </Dialog>
      )}
    </>
  );
}
