import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { revealSigns } from "../board/viewport";

interface TrayProps {
  /** What its words are about. With nothing, it is an ordinary part of the panel. */
  topic: object | undefined;
  children: ComponentChildren;
}

/** Words about marked cells. On a phone they rise from the bottom, and the board moves clear. */
export function Tray({ topic, children }: TrayProps): JSX.Element {
  const tray = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // By then the board has its signs too.
    const frame = requestAnimationFrame(() => {
      if (topic && tray.current) {
        revealSigns(tray.current);
      }
    });
    return () => cancelAnimationFrame(frame);
  }, [topic]);
  return (
    <div ref={tray} class={topic ? "tray stack raised" : "tray stack"}>
      {children}
    </div>
  );
}
