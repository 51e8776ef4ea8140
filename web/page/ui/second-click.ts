// The second half of a double click must not land on what the first has uncovered.

const milliseconds = 500;
const pixels = 16;

let last: PointerEvent | undefined;
let spent: PointerEvent | undefined;

/** Call it when a click has taken away what was clicked. */
export function ignoreSecondClick(): void {
  spent = last;
}

function filter(event: MouseEvent): void {
  if (
    spent &&
    event.timeStamp - spent.timeStamp < milliseconds &&
    Math.hypot(event.clientX - spent.clientX, event.clientY - spent.clientY) < pixels
  ) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

for (const type of ["pointerdown", "mousedown", "click"] as const) {
  addEventListener(type, filter, true);
}
addEventListener("pointerdown", (event) => (last = event), true);
