// The colours and names of a nonogram's cells.

import type { Palette } from "gridwright";

/** Black or white, whichever stands out more against `#rrggbb`. */
function letteringOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((start) => {
    const value = parseInt(colour.slice(start, start + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? "#000" : "#fff";
}

export function inkStyle(
  palette: Palette | undefined,
  symbol: string,
): Record<string, string> | undefined {
  const colour = palette?.[symbol];
  return colour === undefined ? undefined : { "--ink": colour, "--on-ink": letteringOn(colour) };
}

export function inksOf(palette: Palette | undefined): string[] {
  return palette ? Object.keys(palette) : ["#"];
}

export function inkName(symbol: string): string {
  const names: Partial<Record<string, string>> = { "?": "undecided", ".": "empty", "#": "filled" };
  return names[symbol] ?? `colour ${symbol.toUpperCase()}`;
}
