// The links of a Sudoku's chain, as curves between its candidates. The unit of length is a cell.

import type { JSX } from "preact";
import type { Link } from "../engine/puzzles";
import type { Point, Spot } from "../state/board";
import { digitSymbols } from "../state/sudoku";
import type { MarkFrame } from "./marks";

interface Sheet extends MarkFrame {
  side: number;
}

function markWidth({ width, across }: Sheet): number {
  return width / across;
}

function centreOf({ x, y, symbol }: Spot, sheet: Sheet): Point {
  const index = digitSymbols.indexOf(symbol);
  return {
    x: x + sheet.left + ((index % sheet.across) + 0.5) * markWidth(sheet),
    y: y + sheet.top + (Math.floor(index / sheet.across) + 0.5) * markWidth(sheet),
  };
}

function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** An end may be a group of candidates, which a band joins. The link goes to the nearest. */
function endsOf({ from, to }: Link, sheet: Sheet): [Point, Point] {
  return from
    .flatMap((start) =>
      to.map((end): [Point, Point] => [centreOf(start, sheet), centreOf(end, sheet)]),
    )
    .reduce((best, ends) => (distance(...ends) < distance(...best) ? ends : best));
}

/**
 * A straight line along a row would strike through the same digit's other marks. So it bows, towards
 * the middle of the board.
 */
function bendOf(from: Point, to: Point, sheet: Sheet): Point {
  const bow = (1.2 * markWidth(sheet)) / distance(from, to);
  const bent = (share: number): Point => ({
    x: (from.x + to.x) / 2 + (to.y - from.y) * share,
    y: (from.y + to.y) / 2 - (to.x - from.x) * share,
  });
  const middle = { x: sheet.side / 2, y: sheet.side / 2 };
  return distance(bent(bow), middle) < distance(bent(-bow), middle) ? bent(bow) : bent(-bow);
}

function curveOf(link: Link, sheet: Sheet): string {
  const [from, to] = endsOf(link, sheet);
  const bend = bendOf(from, to, sheet);
  const [start, end] = [
    towards(from, bend, markWidth(sheet) / 2),
    towards(to, bend, markWidth(sheet) / 2),
  ];
  return `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`;
}

function bandOf(group: readonly Spot[], sheet: Sheet): string {
  return group
    .map((spot) => centreOf(spot, sheet))
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");
}

interface LinksProps {
  links: readonly Link[];
  side: number;
  frame: MarkFrame;
}

export function Links({ links, side, frame }: LinksProps): JSX.Element {
  const sheet = { ...frame, side };
  const groups = links.flatMap(({ from, to }) => [from, to]).filter((end) => end.length > 1);
  const bands = new Set(groups.map((group) => bandOf(group, sheet)));
  return (
    <svg class="links" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      {Array.from(bands, (points) => (
        <polyline key={points} points={points} stroke-width={markWidth(sheet)} />
      ))}
      {links.map((link, index) => (
        <path key={index} class={link.strong ? "strong" : "weak"} d={curveOf(link, sheet)} />
      ))}
    </svg>
  );
}
