import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button";
import { hasModifier } from "./keys";

interface WorkspaceProps {
  title: string;
  subtitle: ComponentChildren;
  actions: ComponentChildren;
  board: ComponentChildren;
  /** Whether the board may have cells that are too small to hit. */
  zoomable: boolean;
  /** Returns whether it took the key. It sees none that are meant for a field. */
  onKey?: (event: KeyboardEvent) => boolean;
  /** The panel beside the board. */
  children: ComponentChildren;
}

export function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("input:not([type=radio]), textarea, select");
}

function focusGrid(): void {
  document.querySelector<HTMLElement>(".grid")?.focus({ preventScroll: true });
}

/** After a click on a button, the arrow keys should still move on the board. */
function keepFocusOnGrid(event: MouseEvent): void {
  const isOnButton = event.target instanceof Element && event.target.closest("button");
  if (isOnButton && document.activeElement?.matches(".grid")) {
    event.preventDefault();
  }
}

/** The layout that every view has. */
export function Workspace(props: WorkspaceProps): JSX.Element {
  const zoomed = useSignal(false);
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
      }
    };
    document.addEventListener("keydown", listener);
    return () => {
      document.removeEventListener("keydown", listener);
    };
  }, [props.onKey]);

  return (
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
            pressed={zoomed.value}
            onClick={() => (zoomed.value = !zoomed.value)}
          />
        )}
        {props.actions}
      </div>
      <div class={props.zoomable && zoomed.value ? "stage zoomed" : "stage"}>{props.board}</div>
      <div class="panel stack" onMouseDown={keepFocusOnGrid}>
        {props.children}
      </div>
    </div>
  );
}
