import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button";
import { ignoreSecondClick } from "./second-click";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser keeps the focus in it, and gives it back. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      ignoreSecondClick();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onClose={({ currentTarget }) => {
        // One that has been taken away must not close the one in its place.
        if (currentTarget.isConnected) {
          onClose();
        }
      }}
      onPointerDown={({ target }) => {
        if (target === dialog.current) {
          onClose();
        }
      }}
    >
      <div class="stack">
        <div class="heading">
          <h2 id={heading}>{title}</h2>
          <Button label="Close" icon="close" look="bare" onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
