import type { JSX } from "preact";
import type { History } from "../state/history";
import { Button } from "./button";

export function HistoryButtons<T>({ history }: { history: History<T> }): JSX.Element {
  return (
    <>
      <Button
        label="Undo"
        icon="undo"
        look="tool"
        disabled={!history.canUndo.value}
        onClick={() => history.undo()}
      />
      <Button
        label="Redo"
        icon="redo"
        look="tool"
        disabled={!history.canRedo.value}
        onClick={() => history.redo()}
      />
    </>
  );
}

/** Returns whether it took the key. */
export function historyKey<T>(history: History<T>, event: KeyboardEvent): boolean {
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  if (key === "y" || (key === "z" && event.shiftKey)) {
    history.redo();
  } else if (key === "z") {
    history.undo();
  }
  return key === "y" || key === "z";
}
