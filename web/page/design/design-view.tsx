import type { Nonogram } from "gridwright";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Brushes, paintingShortcuts } from "../board/brushes";
import { inkName } from "../board/inks";
import { NonogramBoard } from "../board/nonogram-board";
import { Picture } from "../board/picture";
import { openDropped } from "../open";
import { isCrowded, range, sizeOfBoard, type Size } from "../state/board";
import { Button, FileButton } from "../ui/button";
import { Activity } from "../ui/callout";
import { HistoryButtons, historyKey } from "../ui/history-controls";
import { Help } from "../ui/keys";
import { SavedList } from "../ui/saved-list";
import { Share } from "../ui/share";
import { TitleField } from "../ui/title-field";
import { counted, sizeText, subtitleOf } from "../ui/words";
import { Workspace } from "../ui/workspace";
import { CanvasTools } from "./canvas-tools";
import {
  blank,
  cursor,
  draft,
  history,
  isEmpty,
  painter,
  rename,
  withNewColour,
  type Drawing,
} from "./drawing";
import { offered } from "./image";
import { Import } from "./import";
import { judgement, repairing, startJudging, statusOf } from "./judge";
import { KindSwitch } from "./kind-switch";
import { Verdict } from "./verdict";

/** Stands in until the clues of a new size have come. */
function withoutClues(size: Size): Nonogram {
  const lines = (count: number): number[][] => range(count).map(() => []);
  return { kind: "nonogram", ...size, rows: lines(size.height), columns: lines(size.width) };
}

function Colours({ drawing }: { drawing: Drawing }): JSX.Element {
  const { brush } = painter;
  const colour = drawing.palette?.[brush];
  const richer = withNewColour(drawing);
  const add = (): void => {
    if (richer) {
      history.push(richer[0]);
      painter.brush = richer[1];
    }
  };
  return (
    <div class="pair">
      <Button label="Add a colour" icon="plus" disabled={!richer} onClick={add} />
      {colour !== undefined && (
        <label class="tick">
          <input
            type="color"
            value={colour}
            onChange={({ currentTarget }) =>
              history.push({
                ...drawing,
                palette: { ...drawing.palette, [brush]: currentTarget.value },
              })
            }
          />
          Change {inkName(brush)}
        </label>
      )}
    </div>
  );
}

/** The drawings that were replaced, cleared, cut down or repaired. */
function EarlierDrawings(): JSX.Element {
  return (
    <SavedList
      heading={<h2>Earlier drawings</h2>}
      items={draft.earlier.map((earlier) => {
        const { title, cells } = earlier.value;
        const drawn = cells.join("").replaceAll(".", "").length;
        return {
          ...earlier,
          name: title.trim() || "Untitled drawing",
          detail: `${sizeText(sizeOfBoard(cells))} · ${counted(drawn, "cell")}`,
          picture: <Picture label="A small view" cells={cells} colouring={earlier.value} />,
          onContinue: () => draft.resume(earlier),
        };
      })}
      onDelete={(key) => draft.discard(key)}
    />
  );
}

export function DesignView(): JSX.Element {
  useLayoutEffect(startJudging, []);
  const drawing = history.present.value;
  const size = sizeOfBoard(drawing.cells);
  const latest = judgement.value;
  const fitting =
    latest?.puzzle.width === size.width && latest.puzzle.height === size.height
      ? latest
      : undefined;
  const shown = fitting?.puzzle ?? withoutClues(size);
  const {
    title,
    cells,
    palette,
    ink = shown.ink,
    background,
    author,
    copyright,
    licence,
  } = drawing;
  const name = title.trim() || undefined;
  const titled = { ...shown, title: name, ink, background, author, copyright, licence };
  const isJudged = latest?.drawing.cells === cells && latest.drawing.palette === palette;
  const puzzle = isJudged && !isEmpty(drawing) ? titled : undefined;
  return (
    <Workspace
      bar={<KindSwitch />}
      title={name ?? "Design a nonogram"}
      subtitle={subtitleOf(titled)}
      actions={
        <>
          <FileButton label="Open" icon="picture" look="shy" onFiles={openDropped} />
          <Share
            puzzle={puzzle}
            level={latest?.level}
            status={latest && statusOf(latest)}
            extra={
              puzzle?.solution && {
                label: "With the picture",
                cells: puzzle.solution,
                isSolution: true,
              }
            }
          />
          {offered.value && <Import key={offered.value} pixels={offered.value} />}
        </>
      }
      board={
        <NonogramBoard
          puzzle={shown}
          cells={drawing.cells}
          colouring={drawing}
          overlay={{ unreached: fitting?.unreached, edit: drawing.edits }}
          cursor={cursor}
          painter={painter}
          look="drawing"
        />
      }
      zoomable={isCrowded(shown)}
      onKey={(event) => historyKey(history, event) || painter.key(event)}
    >
      <Brushes painter={painter} colouring={drawing}>
        <HistoryButtons history={history} />
      </Brushes>
      <div class="live judgement" role="status">
        {latest && <Verdict judgement={latest} puzzle={puzzle} />}
      </div>
      <Activity runner={repairing} />
      <TitleField title={title} onInput={rename} />
      <CanvasTools size={size} />
      <Colours drawing={drawing} />
      <Button label="New drawing" icon="plus" onClick={() => draft.replace(blank)} />
      <EarlierDrawings />
      <Help
        rules="A fair puzzle can be solved by looking at one line at a time. Drag to draw, and use the right button to erase. Any change can be undone, a repair too."
        shortcuts={paintingShortcuts}
      />
    </Workspace>
  );
}
