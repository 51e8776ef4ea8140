import type { JSX } from "preact";

interface TitleFieldProps {
  title: string;
  onInput: (title: string) => void;
}

export function TitleField({ title, onInput }: TitleFieldProps): JSX.Element {
  return (
    <label class="field">
      Title
      <input
        type="text"
        maxLength={80}
        value={title}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}
