import { useSignal } from "@preact/signals";
import type { Board, Format, Puzzle } from "gridwright";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { quick } from "../engine/connection";
import { toSvg } from "../engine/puzzles";
import { isPlayable } from "../state/board";
import { linkTo } from "../state/link";
import { messageOf, Refusal } from "../state/notices";
import { Button } from "./button";
import { Problem } from "./callout";
import { Dialog } from "./dialog";
import { download, printPicture, svgType } from "./files";

interface ShareProps {
  puzzle: Puzzle;
  /** What the picture may show beside the puzzle. */
  extra?: { label: string; cells: Board } | undefined;
}

interface PartProps extends ShareProps {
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
  const chosen = useSignal(0);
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
  const format = formats.value[chosen.value];
  return (
    <div class="row">
      <label class="field wide">
        Puzzle file
        <select onChange={({ currentTarget }) => (chosen.value = currentTarget.selectedIndex)}>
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
  );
}

function PicturePart({ puzzle, extra, onError }: PartProps): JSX.Element {
  const showsExtra = useSignal(false);
  const picture = useSignal<{ svg: string; url: string } | undefined>(undefined);
  const cells = showsExtra.value ? extra?.cells : undefined;
  useEffect(() => {
    toSvg(quick, puzzle, cells).then((svg) => {
      picture.value = { svg, url: URL.createObjectURL(new Blob([svg], { type: svgType })) };
    }, onError);
  }, [puzzle, cells]);
  const { svg = "", url = "" } = picture.value ?? {};
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <div class="picture-part">
      <div class="preview">
        {url && isPlayable(puzzle) && <img src={url} alt="The puzzle as it will be printed" />}
      </div>
      <div class="stack">
        {extra && (
          <label class="tick">
            <input
              type="checkbox"
              checked={showsExtra.value}
              onChange={() => (showsExtra.value = !showsExtra.value)}
            />
            {extra.label}
          </label>
        )}
        <Button
          label="Save as SVG"
          icon="download"
          disabled={!url}
          onClick={() => download(fileName(puzzle, ".svg"), svg, svgType)}
        />
        <Button
          label="Print"
          icon="print"
          disabled={!url}
          onClick={() => void printPicture(url).catch(onError)}
        />
      </div>
    </div>
  );
}

/** A button, and its dialog with a link, a file and a picture. With no puzzle it is disabled. */
export function Share({ puzzle, extra }: Partial<ShareProps>): JSX.Element {
  const shared = useSignal<ShareProps | undefined>(undefined);
  const problem = useSignal<string | undefined>(undefined);
  const onError = (error: unknown): void => {
    problem.value = messageOf(error);
  };
  return (
    <>
      <Button
        label="Share"
        icon="share"
        look="shy"
        disabled={!puzzle}
        onClick={() => (shared.value = puzzle && { puzzle, extra })}
      />
      {shared.value && (
        <Dialog
          title="Share, save or print"
          onClose={() => (shared.value = problem.value = undefined)}
        >
          <LinkPart {...shared.value} onError={onError} />
          <FilePart {...shared.value} onError={onError} />
          <PicturePart {...shared.value} onError={onError} />
          <Problem text={problem.value} />
        </Dialog>
      )}
    </>
  );
}
