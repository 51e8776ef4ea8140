import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { clamp, range, type Point, type Size } from "../state/board";
import type { Area } from "./overlay";

/** A press of the pointer, until it is let go. */
export interface Stroke {
  move(point: Point): void;
  end(wasAborted: boolean): void;
}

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
  onPress?: ((point: Point, event: PointerEvent) => Stroke | undefined) | undefined;
  /** The cursor has been moved by a key. */
  onStep?: ((from: Point, event: KeyboardEvent) => void) | undefined;
  /** Rows of cells, which have the ids of `cellId`. */
  children: ComponentChildren;
}

export function cellId({ x, y }: Point): string {
  return `r${y + 1}c${x + 1}`;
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
  const pressed = useRef<{ pointer: number; stroke: Stroke | undefined }>(undefined);
  const here = clamp(cursor.value, size);

  const pointAt = (event: PointerEvent, grid: Element): Point => {
    const { left, top, width, height } = grid.getBoundingClientRect();
    const x = Math.floor(((event.clientX - left) / width) * size.width);
    return clamp({ x, y: Math.floor(((event.clientY - top) / height) * size.height) }, size);
  };
  const release = (wasAborted: boolean): void => {
    pressed.current?.stroke?.end(wasAborted);
    pressed.current = undefined;
  };

  return (
    <div class="field-of-play" style={{ "--block-w": block.width, "--block-h": block.height }}>
      <div
        class="grid"
        role="grid"
        tabIndex={0}
        aria-label={props.label}
        aria-activedescendant={cellId(here)}
        onPointerDown={(event) => {
          // A second finger means a pinch, for which the first should not have painted.
          if (pressed.current && !event.isPrimary) {
            release(true);
          } else if (event.isPrimary && event.button !== 1) {
            event.currentTarget.setPointerCapture(event.pointerId);
            cursor.value = pointAt(event, event.currentTarget);
            const stroke = props.onPress?.(cursor.value, event);
            pressed.current = { pointer: event.pointerId, stroke };
          }
        }}
        onPointerMove={(event) => {
          if (pressed.current?.pointer === event.pointerId) {
            pressed.current.stroke?.move(pointAt(event, event.currentTarget));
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
              .getElementById(cellId(cursor.value))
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
