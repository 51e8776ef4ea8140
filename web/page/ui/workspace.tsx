import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { revealCursor } from "../board/viewport";
import { view } from "../state/route";
import { Button } from "./button";
import { hasModifier } from "./keys";
import { Zoom } from "./zoom";

interface WorkspaceProps {
  /** It stands above all else, and so never moves. */
  bar?: ComponentChildren;
  title: string;
  subtitle: ComponentChildren;
  actions: ComponentChildren;
  board: ComponentChildren;
  /** Whether the board may have cells that are too small to hit. */
  zoomable: boolean;
  /** If so, a phone zooms in until the user chooses. */
  hasSmallPrint?: boolean;
  /** Returns whether it took the key. It sees none that are meant for a field. */
  onKey?: (event: KeyboardEvent) => boolean;
  /** The panel beside the board. */
  children: ComponentChildren;
}

export function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("input:not([type=radio]), textarea, select");
}

export function focusGrid(): void {
  document.querySelector<HTMLElement>(".grid")?.focus({ preventScroll: true });
}

const phone = matchMedia("(width < 50rem), (height < 32rem)");

/** After a click on a button, the arrow keys should still move on the board. */
function keepFocusOnGrid(event: MouseEvent): void {
  const isOnButton = event.target instanceof Element && event.target.closest("button");
  if (isOnButton && document.activeElement?.matches(".grid")) {
    event.preventDefault();
  }
}

/** The layout that every view has. */
export function Workspace(props: WorkspaceProps): JSX.Element {
  const zoom = useMemo(() => new Zoom(view.peek() ?? ""), []);
  const { on = props.hasSmallPrint === true && phone.matches, cell } = zoom.chosen.value ?? {};
  const isZoomed = props.zoomable && on;
  useLayoutEffect(revealCursor, [isZoomed]);
  const pinch = (event: TouchEvent & { currentTarget: Element }): void => {
    if (props.zoomable) {
      zoom.touch(event.currentTarget, event);
    }
  };
  const root = useRef<HTMLDivElement>(null);
  const focused = useRef<EventTarget | null>(null);

  // When the button that had the focus goes away, keys should go to the board and not nowhere.
  useLayoutEffect(() => {
    const observer = new MutationObserver(() => {
      const last = focused.current;
      if (last instanceof Node && !last.isConnected && document.activeElement === document.body) {
        focusGrid();
      }
    });
    observer.observe(root.current ?? document.body, { childList: true, subtree: true });
    return () => {
      observer.disconnect();
    };
  }, []);

  // On the document, so that keys work before anything has the focus.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isOurs = !isField(event.target) && !document.querySelector("dialog[open]");
      if (isOurs && !event.defaultPrevented && props.onKey?.(event)) {
        event.preventDefault();
      } else if (
        isOurs &&
        event.key.startsWith("Arrow") &&
        !hasModifier(event) &&
        document.activeElement?.matches("body, button")
      ) {
        event.preventDefault();
        focusGrid();
        document.querySelector(".grid")?.dispatchEvent(new KeyboardEvent(event.type, event));
      }
    };
    document.addEventListener("keydown", listener);
    return () => {
      document.removeEventListener("keydown", listener);
    };
  }, [props.onKey]);

  return (
    <>
      {props.bar}
      <div
        ref={root}
        class="workspace"
        onFocusIn={({ target }) => {
          focused.current = target;
        }}
      >
        <div class="titles">
          <h1>{props.title}</h1>
          <p>{props.subtitle}</p>
        </div>
        <div class="actions">
          {props.zoomable && (
            <Button
              label="Zoom"
              icon="zoom"
              look="shy"
              pressed={isZoomed}
              onClick={() => zoom.choose(!isZoomed)}
            />
          )}
          {props.actions}
        </div>
        <div
          class={`stage ${props.zoomable ? "zoomable" : ""} ${isZoomed ? "zoomed" : ""}`}
          style={cell === undefined ? {} : { "--pinched": `${cell}px` }}
          onTouchStart={pinch}
          onTouchMove={pinch}
          onTouchEnd={({ currentTarget }) => zoom.release(currentTarget)}
          onTouchCancel={({ currentTarget }) => zoom.release(currentTarget)}
        >
          {props.board}
        </div>
        <div class="panel stack" onMouseDown={keepFocusOnGrid}>
          {props.children}
        </div>
      </div>
    </>
  );
}
