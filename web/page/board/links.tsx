// The links of a Sudoku's chain, as curves between its candidates. The unit of length is a cell.

import type { JSX } from "preact";
import type { Link } from "../engine/puzzles";
import type { Point, Spot } from "../state/board";
import { digitSymbols } from "../state/sudoku";

/** As `.marks` has it in sudoku.css. */
const inset = 0.05;

/** A cell's pencil marks fill a square with this many in a row. */
export function marksAcross(side: number): number {
  return Math.ceil(Math.sqrt(side));
}

function markWidth(side: number): number {
  return (1 - 2 * inset) / marksAcross(side);
}

function centreOf({ x, y, symbol }: Spot, side: number): Point {
  const [index, across] = [digitSymbols.indexOf(symbol), marksAcross(side)];
  const offset = (place: number): number => inset + (place + 0.5) * markWidth(side);
  return { x: x + offset(index % across), y: y + offset(Math.floor(index / across)) };
}

function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** An end may be a group of candidates, which a band joins. The link goes to the nearest. */
function endsOf({ from, to }: Link, side: number): [Point, Point] {
  return from
    .flatMap((start) =>
      to.map((end): [Point, Point] => [centreOf(start, side), centreOf(end, side)]),
    )
    .reduce((best, ends) => (distance(...ends) < distance(...best) ? ends : best));
}

/**
 * A straight line along a row would strike through the same digit's other marks. So it bows, towards
 * the middle of the board.
 */
function bendOf(from: Point, to: Point, side: number): Point {
  const bow = (1.2 * markWidth(side)) / distance(from, to);
  const bent = (share: number): Point => ({
    x: (from.x + to.x) / 2 + (to.y - from.y) * share,
    y: (from.y + to.y) / 2 - (to.x - from.x) * share,
  });
  const middle = { x: side / 2, y: side / 2 };
  return distance(bent(bow), middle) < distance(bent(-bow), middle) ? bent(bow) : bent(-bow);
}

function curveOf(link: Link, side: number): string {
  const [from, to] = endsOf(link, side);
  const bend = bendOf(from, to, side);
  const [start, end] = [
    towards(from, bend, markWidth(side) / 2),
    towards(to, bend, markWidth(side) / 2),
  ];
  return `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`;
}

function bandOf(group: readonly Spot[], side: number): string {
  return group
    .map((spot) => centreOf(spot, side))
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");
}

export function Links({ links, side }: { links: readonly Link[]; side: number }): JSX.Element {
  const groups = links.flatMap(({ from, to }) => [from, to]).filter((end) => end.length > 1);
  const bands = new Set(groups.map((group) => bandOf(group, side)));
  return (
    <svg class="links" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      {Array.from(bands, (points) => (
        <polyline key={points} points={points} stroke-width={markWidth(side)} />
      ))}
      {links.map((link, index) => (
        <path key={index} class={link.strong ? "strong" : "weak"} d={curveOf(link, side)} />
      ))}
    </svg>
  );
}
