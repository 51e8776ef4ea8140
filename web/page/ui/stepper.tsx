import type { JSX } from "preact";
import { Button } from "./button";

interface StepperProps {
  noun: string;
  /** From 0. */
  index: number;
  count: number;
  onChange: (index: number) => void;
}

/** Moves through a list, by buttons or a slider. */
export function Stepper({ noun, index, count, onChange }: StepperProps): JSX.Element {
  const name = noun.toLowerCase();
  return (
    <div class="stepper">
      <Button
        label={`Previous ${name}`}
        icon="left"
        look="bare"
        disabled={index <= 0}
        onClick={() => onChange(index - 1)}
      />
      <label>
        {noun} {index + 1} of {count}
        <input
          type="range"
          min={1}
          max={count}
          value={index + 1}
          onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber - 1)}
        />
      </label>
      <Button
        label={`Next ${name}`}
        icon="right"
        look="bare"
        disabled={index + 1 >= count}
        onClick={() => onChange(index + 1)}
      />
    </div>
  );
}
