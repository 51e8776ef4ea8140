// Which part of a board can be seen, and how to bring another into view.

interface Bounds {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** The numbers of the columns stand below the stage. */
const rulerPixels = 10;

export function between(least: number, value: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function stageOf(element: Element): Element {
  return element.closest(".stage") ?? document.documentElement;
}

/** The part of the stage that no clues cover. */
export function windowOf(stage: Element): Bounds {
  const { left, top } = stage.getBoundingClientRect();
  const corner = stage.querySelector(".corner")?.getBoundingClientRect();
  return {
    left: Math.max(left, corner?.right ?? left),
    top: Math.max(top, corner?.bottom ?? top),
    right: left + stage.clientWidth,
    bottom: top + stage.clientHeight,
  };
}

/** The least scrolling that brings a span between two limits, or else its start. */
function shift(start: number, end: number, least: number, most: number): number {
  return Math.min(start - least, Math.max(0, end - most));
}

function scrollStageTo(element: Element | null): void {
  if (element) {
    const stage = stageOf(element);
    const [{ left, right, top, bottom }, seen] = [element.getBoundingClientRect(), windowOf(stage)];
    stage.scrollBy(
      shift(left, right, seen.left, seen.right),
      shift(top, bottom, seen.top, seen.bottom),
    );
  }
}

export function revealCursor(): void {
  const id = document.querySelector(".grid")?.getAttribute("aria-activedescendant");
  scrollStageTo(document.getElementById(id ?? ""));
}

/** Shows what a hint or a check has marked, and keeps the board clear of the tray with its words. */
export function revealSigns(tray: Element): void {
  const stage = document.querySelector(".stage");
  if (stage) {
    scrollStageTo(stage.querySelector(".area"));
    scrollStageTo(stage.querySelector(".placement, .elimination, .mistake"));
    const [board, words] = [stage.getBoundingClientRect(), tray.getBoundingClientRect()];
    if (words.left < board.right) {
      scrollBy(0, shift(board.top, board.bottom + rulerPixels, 0, words.top));
    }
  }
}
