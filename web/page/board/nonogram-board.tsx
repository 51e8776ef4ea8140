import type { Signal } from "@preact/signals";
import type { Board, Colouring, Nonogram, Palette } from "gridwright";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Checked } from "../engine/puzzles";
import { clamp, isPlayable, sizeOfBoard, type Point } from "../state/board";
import { cellName } from "../state/constraints";
import { placeText } from "../ui/words";
import { Clues, clueText, Corner, lengthOf, type Axis } from "./clues";
import { Grid } from "./grid";
import { coloursOf, inkName, inkStyle, paperStyle } from "./inks";
import { roleNames, signsOf, type Overlay, type Sign } from "./overlay";
import type { Painter } from "./painter";
import { Picture } from "./picture";

interface RowProps {
  y: number;
  row: string;
  givens: string | undefined;
  colours: Palette | undefined;
  signs: Sign[] | undefined;
}

function cellOf({ y, row, givens, colours, signs = [] }: RowProps, x: number): JSX.Element {
  const here = signs.filter((sign) => sign.x === x);
  // A contradiction refutes what it supposed of this very cell, which is drawn as it turns out.
  const isConcluded = here.some(({ role }) => role === "placement" || role === "elimination");
  const own = here.filter(({ role }) => !isConcluded || role !== "supposed");
  const symbol = row.charAt(x);
  const shown =
    own.find(({ role }) => role === "placement" || role === "supposed")?.symbol ?? symbol;
  const isGiven = (givens?.charAt(x) ?? "?") !== "?";
  const state = { "?": "", ".": "crossed" }[shown] ?? "filled";
  const words = [
    inkName(symbol) + (isGiven ? ", given" : ""),
    ...here.map(
      (sign) => roleNames[sign.role] + (sign.symbol === symbol ? "" : `: ${inkName(sign.symbol)}`),
    ),
  ];
  return (
    <div
      key={x}
      id={cellName({ x, y })}
      role="gridcell"
      class={`cell ${state} ${isGiven ? "given" : ""} ${own.map(({ role }) => role).join(" ")}`}
      style={inkStyle(colours, shown)}
      data-letter={/[a-z]/.test(shown) ? shown : undefined}
      aria-label={`${placeText({ x, y })}: ${words.join(", ")}`}
    />
  );
}

/** Drawn again only when it changes, which keeps a drag smooth on a large board. */
function Row(props: RowProps): JSX.Element {
  return useMemo(
    () => <div role="row">{Array.from(props.row, (_, x) => cellOf(props, x))}</div>,
    [JSON.stringify(props)],
  );
}

interface NonogramBoardProps {
  puzzle: Nonogram;
  cells: Board;
  overlay: Overlay;
  cursor: Signal<Point>;
  /** Without it, the board is only to be looked at. */
  painter?: Painter | undefined;
  finished?: Checked["finished"];
  /** `picture` and `drawing` have no crosses, and a drawing keeps still while its clues change. */
  look?: "puzzle" | "picture" | "solved" | "drawing";
  /** A drawing's, which may have colours that its puzzle lacks. */
  colouring?: Colouring;
}

export function NonogramBoard(props: NonogramBoardProps): JSX.Element {
  const { puzzle, cells, overlay, painter, look = "puzzle", colouring = puzzle } = props;
  if (!isPlayable(puzzle)) {
    return (
      <Picture
        label="The picture"
        cells={cells}
        colouring={colouring}
        marked={overlay.difference}
      />
    );
  }
  const size = sizeOfBoard(cells);
  const colours = coloursOf(colouring);
  const here = clamp(props.cursor.value, size);
  const signs = signsOf(overlay);
  const roomFor = (axis: Axis, side: number): number =>
    look === "drawing"
      ? Math.ceil(1.5 + side / 5)
      : Math.max(2, ...puzzle[axis].map((clue) => lengthOf(puzzle, axis, clue)));
  const [left, top] = [roomFor("rows", size.width), roomFor("columns", size.height)];
  const [area] = overlay.areas ?? [];
  const current = area
    ? { x: area.width === 1 ? area.x : undefined, y: area.height === 1 ? area.y : undefined }
    : { ...(painter && here) };
  const classes = [
    `board nonogram is-${look}`,
    colours && "coloured",
    !painter && "quiet",
    painter?.paints && "painting",
  ];
  return (
    <div
      class={classes.filter(Boolean).join(" ")}
      style={{
        "--columns": size.width,
        "--rows": size.height,
        "--row-numbers": left,
        "--column-numbers": top,
        ...paperStyle(colouring),
      }}
    >
      <Corner run={painter?.run.value ?? 0} />
      <Clues
        puzzle={puzzle}
        axis="columns"
        room={top}
        current={current.x}
        finished={props.finished?.columns}
      />
      <Clues
        puzzle={puzzle}
        axis="rows"
        room={left}
        current={current.y}
        finished={props.finished?.rows}
      />
      <Grid
        label="Nonogram grid"
        size={size}
        block={{ width: 5, height: 5 }}
        cursor={props.cursor}
        areas={overlay.areas}
        context={`Row clue ${clueText(puzzle, "rows", here.y)}. Column clue ${clueText(puzzle, "columns", here.x)}.`}
        onPress={painter && ((point, event) => painter.press(point, event))}
        onStep={painter && ((from, event) => painter.step(from, event))}
      >
        {cells.map((row, y) => (
          <Row
            key={y}
            y={y}
            row={row}
            givens={puzzle.givens?.[y]}
            colours={colours}
            signs={signs[y]}
          />
        ))}
      </Grid>
    </div>
  );
}
