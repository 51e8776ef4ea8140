import { signal } from "@preact/signals";
import { GridwrightError } from "gridwright";
import { capitalised } from "../ui/words";

interface Notice {
  text: string;
  action?: { label: string; run: () => void };
  onDismiss?: () => void;
  /** Whether it is about an input that could not be opened. */
  isRefusal?: boolean;
}

/** Messages that belong to no view. They stay until they are dismissed. */
export const notices = signal<readonly Notice[]>([]);

/** The latest thing to tell a screen reader that the page does not show in words. */
export const announcement = signal("");

export function notify(notice: Notice): void {
  if (notice.action || !notices.peek().some(({ text }) => text === notice.text)) {
    notices.value = [...notices.peek(), notice];
  }
}

export function dismiss(notice: Notice): void {
  if (notices.peek().includes(notice)) {
    notices.value = notices.peek().filter((other) => other !== notice);
    notice.onDismiss?.();
  }
}

/** A fault of the input that the page, not the library, has found. */
export class Refusal extends Error {}

/** Whether the input is at fault, so that trying again would not help. */
export function isRefusal(error: unknown): boolean {
  return error instanceof Refusal || error instanceof GridwrightError;
}

/** The library's messages name the command's options, which a page does not have. */
export function withoutFlags(message: string, remedy = "save it as UTF-8"): string {
  return message
    .replace(/name its encoding, as with --encoding \S+/, remedy)
    .replace(/whose encoding must be named, as with --encoding \S+/, "that must be saved as UTF-8")
    .replaceAll("--from ", "the format ");
}

export function messageOf(error: unknown): string {
  if (error instanceof GridwrightError) {
    const place = [error.file, error.line > 0 ? `line ${error.line}` : ""]
      .filter(Boolean)
      .join(", ");
    const cause = withoutFlags(error.cause);
    const text = place ? `${place}: ${cause}.` : `${cause}.`;
    return error.file ? text : capitalised(text);
  }
  if (error instanceof Refusal) {
    return error.message;
  }
  return `The solver could not run: ${error instanceof Error ? error.message : String(error)}.`;
}

export function report(error: unknown): void {
  notify({ text: messageOf(error), isRefusal: isRefusal(error) });
}

/** Drops the notices about bad input, which would seem to be about the input that comes next. */
export function forgetRefusals(): void {
  notices.value = notices.peek().filter((notice) => !notice.isRefusal);
}
