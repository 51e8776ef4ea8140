import { black, channelsOf, inkName } from "../board/inks";
import type { Drawing } from "./drawing";

/** A distance between red, green and blue values from 0 to 255. */
const leastDistance = 32;

/** Names two of the drawing's colours that a player could not tell apart, the background among them. */
export function lookalikesIn(drawing: Drawing): string | undefined {
  const { cells, palette, ink = black, background = "#ffffff" } = drawing;
  const drawn = new Set(cells.join(""));
  const colours = [
    ...Object.entries(palette ?? { "#": ink })
      .filter(([symbol]) => drawn.has(symbol))
      .map(([symbol, colour]) => ({ name: palette ? inkName(symbol) : "the ink", colour })),
    { name: "the background", colour: background },
  ];
  for (const [index, { name, colour }] of colours.entries()) {
    const channels = channelsOf(colour);
    const twin = colours.slice(index + 1).find((other) => {
      const gaps = channelsOf(other.colour).map((value, place) => value - (channels[place] ?? 0));
      return Math.hypot(...gaps) < leastDistance;
    });
    if (twin) {
      return `${name} and ${twin.name}`;
    }
  }
  return undefined;
}
