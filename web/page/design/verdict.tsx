import type { Nonogram } from "gridwright";
import type { JSX } from "preact";
import { Legend } from "../board/legend";
import { play } from "../play/games";
import { go } from "../state/route";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { capitalised, counted } from "../ui/words";
import { isEmpty } from "./drawing";
import { makeFair, repairing, type Judgement } from "./judge";
import { lookalikesIn } from "./lookalikes";

/** `puzzle` is absent while the judgement is of an earlier drawing. */
export function Verdict({
  judgement,
  puzzle,
}: {
  judgement: Judgement;
  puzzle: Nonogram | undefined;
}): JSX.Element {
  const { drawing, unreached, level, isUnique } = judgement;
  if (isEmpty(drawing)) {
    return (
      <Callout tone="info" title="Draw, or drop a picture">
        <p>
          The clues follow as you draw, and so does the verdict: could a player solve it line by
          line, without a guess?
        </p>
      </Callout>
    );
  }
  const lookalikes = lookalikesIn(drawing);
  if (lookalikes) {
    return (
      <Callout tone="warning" title="Not fair yet">
        <p>{capitalised(lookalikes)} look alike. Change one of the colours.</p>
      </Callout>
    );
  }
  if (unreached.length === 0) {
    return (
      <Callout tone="good" title={level ? `Fair, and ${level}` : "Fair"}>
        <p>
          It has one solution, and line logic finds it.
          {drawing.edits && ` That took a change to ${counted(drawing.edits.length, "cell")}.`}
        </p>
        <Legend overlay={{ edit: drawing.edits }} />
        <Button
          label="Play it"
          icon="play"
          onClick={() => {
            if (puzzle) {
              play(puzzle, { level });
              go("nonogram");
            }
          }}
        />
      </Callout>
    );
  }
  const uniqueness = isUnique
    ? `It has one solution, but is ${level ?? "hard"}.`
    : "It has more than one solution.";
  return (
    <Callout tone="warning" title="Not fair yet">
      <p>
        Line logic leaves {counted(unreached.length, "cell")} open.{" "}
        <span class="later">{isUnique !== undefined && uniqueness}</span>
      </p>
      <Legend overlay={{ unreached }} />
      <Button
        label="Make it fair"
        icon="wand"
        look="primary"
        disabled={repairing.activity.value !== undefined}
        onClick={makeFair}
      />
    </Callout>
  );
}
