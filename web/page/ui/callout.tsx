import type { ComponentChildren, JSX } from "preact";
import type { Runner } from "../engine/runner";
import { Button } from "./button";
import { Icon } from "./icon";

type Tone = "good" | "warning" | "bad" | "info" | "bulb";

interface CalloutProps {
  /** Picks the icon as well as the colour. */
  tone: Tone;
  title: string;
  onClose?: () => void;
  children?: ComponentChildren;
}

export function Callout({ tone, title, onClose, children }: CalloutProps): JSX.Element {
  return (
    <div class={`callout ${tone}`}>
      <div class="heading">
        <Icon name={tone} />
        <h2>{title}</h2>
        {onClose && <Button label="Dismiss" icon="close" look="bare" onClick={onClose} />}
      </div>
      {children}
    </div>
  );
}

export function Problem({ text }: { text: string | undefined }): JSX.Element | null {
  return text === undefined ? null : (
    <p class="problem" role="alert">
      <Icon name="warning" />
      <span>{text}</span>
    </p>
  );
}

/** What a runner is doing, and the way to stop it. The style sheet hides it for the first moment. */
export function Activity({ runner }: { runner: Runner }): JSX.Element {
  const activity = runner.activity.value;
  return (
    <div class="live" role="status">
      {activity !== undefined && (
        <div class="activity">
          <span class="spinner" />
          <span>{activity}…</span>
          <Button
            label="Cancel"
            onClick={() => {
              runner.cancel();
            }}
          />
        </div>
      )}
    </div>
  );
}
