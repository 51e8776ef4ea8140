import type { Sudoku } from "gridwright";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { at, isAt, sizeOf, type Spot } from "../state/board";
import { cellName, constraintsAt, isOutside } from "../state/constraints";
import { layoutOf, loadLayout, sightOf } from "../state/layout";
import { report } from "../state/notices";
import type { Position } from "../state/position";
import { givensOf, isGiven, isVariant, symbolsOf } from "../state/sudoku";
import { clueName, placeText } from "../ui/words";
import { Grid } from "./grid";
import { Links } from "./links";
import { CentreMarks, CornerMarks, hasCages, markFrameOf } from "./marks";
import { roleNames, signsOf, type Overlay, type Sign } from "./overlay";
import { Backdrop } from "./rules";
import type { Selection } from "./selection";

interface CellProps {
  spot: Spot;
  /** All of the puzzle's digits. */
  symbols: string;
  marks: string;
  corners: string;
  /** Whether marks may leave their own places. */
  packed: boolean;
  signs: Sign[];
  given: boolean;
  /** How it stands to the selection. */
  relation: string;
  /** The digit at the cursor. */
  chosen: string;
}

function labelOf({ spot, marks, corners, signs, given }: CellProps): string {
  const isOpen = spot.symbol === "." && !signs.some(({ role }) => role === "placement");
  const noted = (name: string, symbols: string): string[] =>
    symbols && isOpen ? [`${name} ${Array.from(symbols).join(" ")}`] : [];
  const words = [
    spot.symbol === "." ? "blank" : spot.symbol + (given ? ", given" : ""),
    ...noted("notes", marks),
    ...noted("corner", corners),
    ...signs.map(({ role, symbol }) => roleNames[role] + (symbol === "." ? "" : `: ${symbol}`)),
  ];
  return `${placeText(spot)}: ${words.join(", ")}`;
}

function Cell(props: CellProps): JSX.Element {
  const { spot, marks, corners, signs, given, relation, chosen } = props;
  const placed = signs.find(({ role }) => role === "placement")?.symbol;
  const digit = placed ?? spot.symbol.replace(".", "");
  const rolesOf = (symbol: string): string =>
    signs.flatMap((sign) => (sign.symbol === symbol ? sign.role : [])).join(" ");
  const classOf = (symbol: string): string =>
    rolesOf(symbol) || (symbol === chosen && marks.includes(symbol) ? "same" : "");
  return (
    <div
      id={cellName(spot)}
      role="gridcell"
      class={`cell ${relation} ${given ? "given" : ""} ${rolesOf(placed ?? spot.symbol)}`}
      aria-label={labelOf(props)}
      aria-selected={relation === "selected" ? true : undefined}
    >
      {digit}
      {!digit && corners && <CornerMarks marks={corners} />}
      {!digit && (marks !== "" || signs.length > 0) && (
        <CentreMarks {...props} classOf={classOf} packed={props.packed || corners !== ""} />
      )}
    </div>
  );
}

interface SudokuBoardProps {
  puzzle: Sudoku;
  position: Position;
  overlay: Overlay;
  selection: Selection;
  /** Leaves out the shading that follows the cursor. */
  quiet?: boolean;
  solved?: boolean;
}

export function SudokuBoard(props: SudokuBoardProps): JSX.Element {
  const { puzzle, position, overlay, selection, quiet } = props;
  useLayoutEffect(() => void loadLayout(puzzle).catch(report), [puzzle]);
  const size = sizeOf(puzzle);
  const givens = givensOf(puzzle);
  const signs = signsOf(overlay);
  const [frame, layout, sees] = [markFrameOf(puzzle), layoutOf(puzzle), sightOf(puzzle)];
  const [cursor, isAdding] = [selection.cursor.value, selection.isAdding.value];
  const isSeveral = !quiet && (isAdding || selection.points.length > 1);
  const chosen = quiet || isSeveral ? "" : at(position.cells, cursor).replace(".", "");
  // A step points at marks by their places.
  const isStep = overlay.premise !== undefined;
  const relationOf = (spot: Spot): string => {
    if (isSeveral) {
      return selection.chosen.value.some((point) => isAt(point, spot)) ? "selected" : "";
    }
    return spot.symbol === chosen ? "same" : !quiet && sees(spot, cursor) ? "peer" : "";
  };
  const classes = [
    "board sudoku",
    quiet && "quiet",
    props.solved && "solved",
    isAdding && "painting",
    isVariant(puzzle) && "variant",
    hasCages(puzzle) && "caged",
    puzzle.constraints?.some(isOutside) && "surrounded",
  ];
  return (
    <div
      class={classes.filter(Boolean).join(" ")}
      style={{
        "--columns": size.width,
        "--rows": size.height,
        "--marks": frame.across,
        "--mark-left": frame.left,
        "--mark-top": frame.top,
        "--mark-width": frame.width,
      }}
    >
      <Grid
        label="Sudoku grid"
        size={size}
        block={isVariant(puzzle) ? size : { width: puzzle.box_width, height: puzzle.box_height }}
        cursor={selection.cursor}
        areas={overlay.areas}
        context={constraintsAt(puzzle, cursor).map(clueName).join(". ")}
        onPress={(point, event) => selection.press(point, event)}
        onStep={(from, event) => selection.step(from, event)}
        drawing={
          <>
            {layout && <Backdrop svg={layout.backdrop} />}
            {overlay.links && <Links links={overlay.links} side={size.width} frame={frame} />}
          </>
        }
      >
        {position.cells.map((row, y) => (
          <div key={y} role="row">
            {Array.from(row, (symbol, x) => (
              <Cell
                key={x}
                spot={{ x, y, symbol }}
                symbols={symbolsOf(puzzle)}
                marks={position.marks[y * size.width + x] ?? ""}
                corners={isStep ? "" : (position.corners?.[y * size.width + x] ?? "")}
                packed={!isStep && (size.width > 9 || hasCages(puzzle))}
                signs={signs[y]?.filter((sign) => sign.x === x) ?? []}
                given={isGiven(givens, { x, y })}
                relation={relationOf({ x, y, symbol })}
                chosen={chosen}
              />
            ))}
          </div>
        ))}
      </Grid>
    </div>
  );
}
