import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<T> {
  label: string;
  /** Leaves the label to screen readers. */
  unlabelled?: boolean;
  options: readonly (readonly [value: T, label: string])[];
  /** Options that cannot be chosen now. */
  absent?: readonly T[];
  value: T;
  onChange: (value: T) => void;
}

/** A row of radio buttons. */
export function Choice<T>(props: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={props.unlabelled ? "unseen" : undefined}>{props.label}</legend>
      <div>
        {props.options.map(([value, label]) => (
          <label key={label}>
            <input
              type="radio"
              name={name}
              disabled={props.absent?.includes(value)}
              checked={value === props.value}
              onChange={() => {
                props.onChange(value);
              }}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
