import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { loading } from "../engine/connection";
import { Runner } from "../engine/runner";
import { isCrowded } from "../state/board";
import { report } from "../state/notices";
import { Button } from "../ui/button";
import { Activity, Callout } from "../ui/callout";
import { historyKey } from "../ui/history-controls";
import { Share } from "../ui/share";
import { capitalised, clock, counted, kindNames, nameOf, subtitleOf } from "../ui/words";
import { focusGrid, Workspace } from "../ui/workspace";
import { CoachPanel } from "./advice";
import { GameBoard, GameHelp, gameKey, GameTools } from "./controls";
import type { Game } from "./game";
import { games, playNew, type Kind } from "./games";
import { NewGame, usualOptions } from "./new-game";

/** For the tick box of Share. The SVG that it makes has no pencil marks. */
const progressLabels = {
  sudoku: "With my digits, but no notes",
  nonogram: "With what I have filled in",
};

const firstGame = new Runner(report);

/** It runs only while the game can be seen. */
function Clock({ game }: { game: Game }): JSX.Element {
  useEffect(() => {
    let isUnsaved = false;
    const timer = setInterval(() => {
      if (!document.hidden && !game.isSolved) {
        game.seconds.value += 1;
        isUnsaved = true;
      }
    }, 1000);
    const save = (): void => {
      if (isUnsaved && games[game.puzzle.kind].peek() === game) {
        game.save();
      }
      isUnsaved = false;
    };
    document.addEventListener("visibilitychange", save);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", save);
      save();
    };
  }, [game]);
  return <span role="timer">{clock(game.seconds.value)}</span>;
}

function Solved({ game, onNew }: { game: Game; onNew: () => void }): JSX.Element {
  const hints = game.coach.hints.value;
  return (
    <Callout tone="good" title="Solved!">
      <p>
        In {clock(game.seconds.value)}, with {hints === 0 ? "no hints" : counted(hints, "hint")}.
      </p>
      <Button label="Play another" look="primary" onClick={onNew} />
    </Callout>
  );
}

export function PlayView({ kind }: { kind: Kind }): JSX.Element {
  const game = games[kind].value;
  const choosing = useSignal(false);
  const choose = (): void => {
    choosing.value = true;
  };
  useEffect(() => {
    if (!game) {
      void firstGame.run("Making a puzzle", (engine) => playNew(engine, usualOptions(kind)));
    }
    return () => firstGame.cancel();
  }, [kind, game]);
  const starts = useSignal(0);
  const onStart = (): void => {
    choosing.value = false;
    starts.value += 1;
  };
  // After the dialog has closed, which gives the focus back to the button that opened it.
  useLayoutEffect(() => {
    if (starts.value > 0) {
      focusGrid();
    }
  }, [starts.value]);
  const seed = game?.first.seed;
  return (
    <Workspace
      title={game ? nameOf(game.puzzle, game.first.level) : capitalised(kindNames[kind])}
      subtitle={
        game && (
          <>
            {subtitleOf(game.puzzle, game.first.level)} · <Clock game={game} />
            {seed && <span class="roomy"> · seed {seed}</span>}
          </>
        )
      }
      actions={
        <>
          <Share
            puzzle={game?.puzzle}
            level={game?.first.level}
            extra={game && { label: progressLabels[kind], cells: game.position.cells }}
          />
          <Button label="New game" icon="plus" look="shy" onClick={choose} />
          {choosing.value && (
            <NewGame
              kind={kind}
              current={game}
              onStart={onStart}
              onClose={() => (choosing.value = false)}
            />
          )}
        </>
      }
      board={game ? <GameBoard game={game} /> : !loading.value && <Activity runner={firstGame} />}
      zoomable={game !== undefined && !game.isSolved && isCrowded(game.puzzle)}
      hasSmallPrint={Object.values(game?.position.marks ?? {}).some(Boolean)}
      onKey={(event) =>
        game !== undefined &&
        (historyKey(game.history, event) || (!game.isSolved && gameKey(game, event)))
      }
    >
      <div class="live" role="status">
        {game?.isSolved && <Solved game={game} onNew={choose} />}
      </div>
      {game && !game.isSolved && (
        <>
          <GameTools game={game} />
          <CoachPanel coach={game.coach} />
          <GameHelp game={game} />
        </>
      )}
    </Workspace>
  );
}
