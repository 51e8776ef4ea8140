import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Keypad, SelectButton, symbolOfKey } from "../board/keypad";
import { RuleList } from "../board/rules";
import { SudokuBoard } from "../board/sudoku-board";
import { KindSwitch } from "../design/kind-switch";
import { isCrowded, sizeOf } from "../state/board";
import { emptyGrid, givensOf, isBlank } from "../state/sudoku";
import { Button } from "../ui/button";
import { Activity } from "../ui/callout";
import { Choice } from "../ui/choice";
import { EarlierGrids } from "../ui/earlier-grids";
import { HistoryButtons, historyKey } from "../ui/history-controls";
import { Help } from "../ui/keys";
import { Share } from "../ui/share";
import { TitleField } from "../ui/title-field";
import { subtitleOf } from "../ui/words";
import { Workspace } from "../ui/workspace";
import { ClueTools } from "./clue-tools";
import { judgement, judging, startJudging, wantsCandidates } from "./judge";
import { draft, enter, history, rename, selection } from "./setting";
import { overlayFor, Verdict } from "./verdict";

const sides = [4, 6, 8, 9, 12, 16];

export function SetView(): JSX.Element {
  useLayoutEffect(startJudging, []);
  const puzzle = history.present.value;
  const latest = judgement.value;
  const [side, cells] = [sizeOf(puzzle).width, givensOf(puzzle)];
  const onKey = (event: KeyboardEvent): boolean => {
    const symbol = symbolOfKey(puzzle, event);
    if (symbol) {
      enter(symbol);
    }
    return symbol !== undefined || historyKey(history, event);
  };
  return (
    <Workspace
      bar={<KindSwitch />}
      title={puzzle.title ?? "Set a Sudoku"}
      subtitle={subtitleOf(puzzle)}
      actions={
        <>
          <Share
            puzzle={isBlank(puzzle) || latest?.clashes.length ? undefined : puzzle}
            level={latest?.level}
            status={latest?.status ?? "unknown"}
          />
          <Button
            label="New grid"
            icon="plus"
            look="shy"
            onClick={() => draft.replace(emptyGrid(sides.includes(side) ? side : 9))}
          />
        </>
      }
      board={
        <SudokuBoard
          puzzle={puzzle}
          position={{ cells, marks: latest?.candidates ?? {} }}
          overlay={overlayFor(puzzle, latest)}
          selection={selection}
        />
      }
      zoomable={isCrowded(puzzle)}
      onKey={onKey}
    >
      <div class="tools" role="group" aria-label="Tools">
        <HistoryButtons history={history} />
        <Button label="Erase" icon="erase" look="tool" onClick={() => enter(".")} />
        <SelectButton selection={selection} />
        <Button
          label="Candidates"
          icon="dots"
          look="tool"
          pressed={wantsCandidates.value}
          onClick={() => (wantsCandidates.value = !wantsCandidates.value)}
        />
      </div>
      <Keypad puzzle={puzzle} cells={cells} low onSymbol={enter} />
      <div class="judgement steady" role="status">
        <Verdict puzzle={puzzle} judgement={latest} />
        <Activity runner={judging} />
      </div>
      <ClueTools puzzle={puzzle} />
      <RuleList puzzle={puzzle} />
      <TitleField title={puzzle.title ?? ""} onInput={rename} />
      <Choice
        label="A new grid of another size"
        options={sides.map((other) => [other, `${other}×${other}`])}
        value={side}
        onChange={(other) => draft.replace(emptyGrid(other))}
      />
      <EarlierGrids draft={draft} puzzleOf={(earlier) => earlier} />
      <Help
        rules="Drag to select several cells, or use Select. Candidates shows the digits that each cell has in some solution. A new jigsaw region trades cells with its neighbours, so draw them one after another."
        shortcuts={[
          ["Arrows", "Move"],
          ["Shift+Arrows", "Select more"],
          ["A digit", "Give it"],
          ["Delete", "Erase"],
        ]}
      />
    </Workspace>
  );
}
