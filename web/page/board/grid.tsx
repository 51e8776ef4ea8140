import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { clamp, range, type Point, type Size } from "../state/board";
import { cellName } from "../state/constraints";
import { Drag, tap, type Stroke } from "./drag";
import type { Area } from "./overlay";

interface GridProps {
  label: string;
  size: Size;
  /** Thick lines part it into blocks of this size. */
  block: Size;
  cursor: Signal<Point>;
  areas?: readonly Area[] | undefined;
  /** A drawing that lies over the cells. */
  drawing?: ComponentChildren;
  /** What a screen reader says after the cell at the cursor. */
  context?: string;
  /** With no stroke, a press moves the cursor. */
  onPress?: ((point: Point, event: PointerEvent) => Stroke | undefined) | undefined;
  /** The cursor has been moved by a key. */
  onStep?: ((from: Point, event: KeyboardEvent) => void) | undefined;
  /** Rows of cells, which have the ids of `cellName`. */
  children: ComponentChildren;
}

function afterKey({ x, y }: Point, key: string): Point | undefined {
  const moves: Partial<Record<string, Point>> = {
    ArrowLeft: { x: x - 1, y },
    ArrowRight: { x: x + 1, y },
    ArrowUp: { x, y: y - 1 },
    ArrowDown: { x, y: y + 1 },
    Home: { x: 0, y },
    End: { x: Infinity, y },
    PageUp: { x, y: 0 },
    PageDown: { x, y: Infinity },
  };
  return moves[key];
}

function Patch({ name, area }: { name: string; area: Point & Partial<Size> }): JSX.Element {
  const { x, y, width = 1, height = 1 } = area;
  return (
    <div class={`patch ${name}`} style={{ "--x": x, "--y": y, "--w": width, "--h": height }} />
  );
}

/** The numbers by which a hint names rows and columns. */
function Ruler({ name, length }: { name: string; length: number }): JSX.Element {
  return (
    <div class={`ruler ${name}`} aria-hidden="true">
      {range(length).map((index) => (
        <span key={index}>{(length <= 20 || index % 5 === 4) && index + 1}</span>
      ))}
    </div>
  );
}

/** The cells of any board, with a cursor that keys and the pointer move. */
export function Grid(props: GridProps): JSX.Element {
  const { size, block, cursor } = props;
  const pressed = useRef<Drag>(undefined);
  const here = clamp(cursor.value, size);

  const begin = (point: Point, event: PointerEvent): Stroke =>
    props.onPress?.(point, event) ?? tap(() => (cursor.value = point));
  const release = (wasAborted: boolean): void => {
    pressed.current?.end(wasAborted);
    pressed.current = undefined;
  };

  return (
    <div class="field-of-play" style={{ "--block-w": block.width, "--block-h": block.height }}>
      <div
        class="grid"
        role="grid"
        tabIndex={0}
        aria-label={props.label}
        aria-activedescendant={cellName(here)}
        onPointerDown={(event) => {
          // A second finger means a pinch, for which the first should not have painted.
          if (pressed.current && !event.isPrimary) {
            release(true);
          } else if (event.isPrimary && event.button !== 1) {
            event.currentTarget.setPointerCapture(event.pointerId);
            pressed.current = new Drag(event, event.currentTarget, size, (point) =>
              begin(point, event),
            );
          }
        }}
        onPointerMove={(event) => {
          if (pressed.current?.first.pointerId === event.pointerId) {
            pressed.current.move(event);
          }
        }}
        onTouchMove={(event) => {
          // Chromium would take a quick stroke for a fling, and spend the next tap on stopping it.
          if (pressed.current?.follows && event.cancelable) {
            event.preventDefault();
          }
        }}
        onPointerUp={() => release(false)}
        onPointerCancel={() => release(true)}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={(event) => {
          const from = clamp(cursor.value, size);
          const next = event.altKey || event.metaKey ? undefined : afterKey(from, event.key);
          if (next) {
            event.preventDefault();
            cursor.value = clamp(next, size);
            props.onStep?.(from, event);
            document
              .getElementById(cellName(cursor.value))
              ?.scrollIntoView({ block: "nearest", inline: "nearest" });
          }
        }}
      >
        {props.children}
      </div>
      <div class="lines" />
      {props.areas?.map((area, index) => (
        <Patch key={index} name="area" area={area} />
      ))}
      {props.drawing}
      {props.areas && <Ruler name="across" length={size.width} />}
      {props.areas && <Ruler name="down" length={size.height} />}
      <Patch name="cursor" area={here} />
      <p class="unseen" aria-live="polite">
        {props.context}
      </p>
    </div>
  );
}
