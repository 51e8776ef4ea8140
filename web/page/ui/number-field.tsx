import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface NumberFieldProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

/** Reports a whole number in the range, once it has been typed to the end. */
export function NumberField({
  label,
  value,
  least,
  most,
  onChange,
}: NumberFieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  // Not a `value` property, which any render would write over what is half typed.
  useEffect(() => {
    if (input.current) {
      input.current.valueAsNumber = value;
    }
  }, [value]);
  return (
    <label class="field">
      {label}
      <input
        ref={input}
        type="number"
        min={least}
        max={most}
        onChange={({ currentTarget }) => {
          const typed = Math.round(currentTarget.valueAsNumber);
          const taken = Number.isNaN(typed) ? value : Math.min(Math.max(typed, least), most);
          currentTarget.valueAsNumber = taken;
          if (taken !== value) {
            onChange(taken);
          }
        }}
      />
    </label>
  );
}
