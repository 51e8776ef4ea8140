import type { Colouring } from "gridwright";
import type { ComponentChildren, JSX } from "preact";
import { Button } from "../ui/button";
import type { IconName } from "../ui/icon";
import type { Shortcuts } from "../ui/keys";
import { coloursOf, inksOf, inkStyle } from "./inks";
import { hand, type Painter } from "./painter";

export const paintingShortcuts: Shortcuts = [
  ["Arrows", "Move"],
  ["Space", "Use the brush"],
  ["Shift+Arrows", "Carry the cell along"],
  ["1 to 9", "Choose a colour"],
  ["Delete", "Erase"],
];

const hasTouch = navigator.maxTouchPoints > 0;

interface BrushesProps {
  painter: Painter;
  colouring: Colouring;
  /** Further tools. */
  children: ComponentChildren;
}

export function Brushes({ painter, colouring, children }: BrushesProps): JSX.Element {
  const { palette } = colouring;
  const brush = (symbol: string, label: string, icon?: IconName): JSX.Element => (
    <Button
      key={symbol}
      label={label}
      icon={icon}
      look="tool"
      pressed={painter.brush === symbol}
      onClick={() => (painter.brush = symbol)}
    >
      {!icon && <span class="swatch" style={inkStyle(coloursOf(colouring), symbol)} />}
    </Button>
  );
  return (
    <div class="tools" role="group" aria-label="Tools">
      {inksOf(palette).map((ink) => brush(ink, palette ? `Fill ${ink.toUpperCase()}` : "Fill"))}
      {painter.canvas.blank === "?" ? brush(".", "Cross", "close") : brush(".", "Erase", "erase")}
      {hasTouch && brush(hand, "Scroll", "move")}
      {children}
    </div>
  );
}
