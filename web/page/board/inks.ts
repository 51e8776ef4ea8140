// The colours and names of a nonogram's cells.

import type { Colouring, Palette } from "gridwright";

/** The red, green and blue of `#rrggbb`, from 0 to 255. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
}

/** Whether white stands out more than black against `#rrggbb`. */
function isDark(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour).map((channel) => {
    const value = channel / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue <= 0.179;
}

export const black = "#1d2433";

/** The colour of each symbol. None for a black-and-white puzzle, which follows the page's theme. */
export function coloursOf({ palette, ink, background }: Colouring): Palette | undefined {
  return (palette ?? ink ?? background)
    ? { ".": background ?? "#ffffff", "#": ink ?? black, ...palette }
    : undefined;
}

/** Sets the paper of a board, and with it the colours of its lines and signs. */
export function paperStyle({ background }: Colouring): Record<string, string> | undefined {
  return background === undefined
    ? undefined
    : { "--own-paper": background, "--scheme": isDark(background) ? "dark" : "light" };
}

export function inkStyle(
  palette: Palette | undefined,
  symbol: string,
): Record<string, string> | undefined {
  const colour = palette?.[symbol];
  return colour === undefined
    ? undefined
    : { "--ink": colour, "--on-ink": isDark(colour) ? "#fff" : "#000" };
}

export function inksOf(palette: Palette | undefined): string[] {
  return palette ? Object.keys(palette) : ["#"];
}

export function inkName(symbol: string): string {
  const names: Partial<Record<string, string>> = { "?": "undecided", ".": "empty", "#": "filled" };
  return names[symbol] ?? `colour ${symbol.toUpperCase()}`;
}
