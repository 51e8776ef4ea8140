import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon, type IconName } from "./icon";

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** `tool` has its label under the icon, `bare` has only the icon, and `shy` is bare on a phone. */
  look?: "plain" | "primary" | "danger" | "tool" | "bare" | "shy";
  pressed?: boolean;
  disabled?: boolean;
  /** Without it, the button submits its form. */
  onClick?: () => void;
  children?: ComponentChildren;
}

/** A disabled one stays focusable, so that the keyboard's place is not lost when it is used up. */
export function Button(props: ButtonProps): JSX.Element {
  const { label, icon, look = "plain", pressed, disabled, onClick, children } = props;
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look}`}
      title={look === "bare" ? label : undefined}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
      <span class={look === "bare" ? "unseen" : "label"}>{label}</span>
    </button>
  );
}

interface FileButtonProps extends Pick<ButtonProps, "label" | "icon" | "look"> {
  onFiles: (files: File[]) => void;
}

export function FileButton({ onFiles, ...button }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // Otherwise choosing the same file again would fire no event.
          currentTarget.value = "";
          if (files.length > 0) {
            onFiles(files);
          }
        }}
      />
    </>
  );
}
