import type { Signal } from "@preact/signals";
import type { Sudoku } from "gridwright";
import type { JSX } from "preact";
import { at, sizeOf, type Point, type Spot } from "../state/board";
import type { Position } from "../state/position";
import { givensOf, isGiven, sharesHouse, symbolsOf } from "../state/sudoku";
import { placeText } from "../ui/words";
import { cellId, Grid } from "./grid";
import { Links, marksAcross } from "./links";
import { roleNames, signsOf, type Overlay, type Sign } from "./overlay";

interface CellProps {
  spot: Spot;
  /** All of the puzzle's digits. */
  symbols: string;
  marks: string;
  signs: Sign[];
  given: boolean;
  /** How it stands to the cursor. */
  relation: string;
  /** The digit at the cursor. */
  chosen: string;
}

function Cell({ spot, symbols, marks, signs, given, relation, chosen }: CellProps): JSX.Element {
  const placed = signs.find(({ role }) => role === "placement")?.symbol;
  const digit = placed ?? spot.symbol.replace(".", "");
  const rolesOf = (symbol: string): string =>
    signs.flatMap((sign) => (sign.symbol === symbol ? sign.role : [])).join(" ");
  const words = [
    spot.symbol === "." ? "blank" : spot.symbol + (given ? ", given" : ""),
    ...(marks && !digit ? [`notes ${Array.from(marks).join(" ")}`] : []),
    ...signs.map(({ role, symbol }) => `${roleNames[role]}: ${symbol === "." ? "notes" : symbol}`),
  ];
  return (
    <div
      id={cellId(spot)}
      role="gridcell"
      class={`cell ${relation} ${given ? "given" : ""} ${rolesOf(placed ?? spot.symbol)}`}
      aria-label={`${placeText(spot)}: ${words.join(", ")}`}
    >
      {digit ||
        ((marks !== "" || signs.length > 0) && (
          <div class="marks">
            {Array.from(symbols, (symbol) => (
              <span
                key={symbol}
                class={
                  rolesOf(symbol) || (symbol === chosen && marks.includes(symbol) ? "same" : "")
                }
              >
                {(marks.includes(symbol) || rolesOf(symbol)) && `${symbol} `}
              </span>
            ))}
          </div>
        ))}
    </div>
  );
}

interface SudokuBoardProps {
  puzzle: Sudoku;
  position: Position;
  overlay: Overlay;
  cursor: Signal<Point>;
  /** Leaves out the shading that follows the cursor. */
  quiet?: boolean;
  solved?: boolean;
}

export function SudokuBoard(props: SudokuBoardProps): JSX.Element {
  const { puzzle, position, overlay, cursor, quiet } = props;
  const size = sizeOf(puzzle);
  const givens = givensOf(puzzle);
  const signs = signsOf(overlay);
  const chosen = quiet ? "" : at(position.cells, cursor.value).replace(".", "");
  const relationOf = (spot: Spot): string => {
    if (spot.symbol === chosen) {
      return "same";
    }
    return !quiet && sharesHouse(puzzle, spot, cursor.value) ? "peer" : "";
  };
  return (
    <div
      class={`board sudoku ${quiet ? "quiet" : ""} ${props.solved ? "solved" : ""}`}
      style={{
        "--columns": size.width,
        "--rows": size.height,
        "--marks": marksAcross(size.width),
      }}
    >
      <Grid
        label="Sudoku grid"
        size={size}
        block={{ width: puzzle.box_width, height: puzzle.box_height }}
        cursor={cursor}
        areas={overlay.areas}
        drawing={overlay.links && <Links links={overlay.links} side={size.width} />}
      >
        {position.cells.map((row, y) => (
          <div key={y} role="row">
            {Array.from(row, (symbol, x) => (
              <Cell
                key={x}
                spot={{ x, y, symbol }}
                symbols={symbolsOf(puzzle)}
                marks={position.marks[y * size.width + x] ?? ""}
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
