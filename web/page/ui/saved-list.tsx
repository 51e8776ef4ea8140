import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { Button } from "./button";
import { ignoreSecondClick } from "./second-click";
import { dateText } from "./words";

interface SavedItem {
  key: string;
  name: string;
  /** What tells it from others of its name. */
  detail: string;
  /** In milliseconds since 1970. */
  time: number;
  picture: ComponentChildren;
  onContinue: () => void;
}

interface SavedListProps {
  heading: JSX.Element;
  items: SavedItem[];
  onDelete: (key: string) => void;
}

/** A bin only asks. "Keep it" takes the bin's place, so that a double tap deletes nothing. */
export function SavedList({ heading, items, onDelete }: SavedListProps): JSX.Element | null {
  const asked = useSignal<string | undefined>(undefined);
  return items.length === 0 ? null : (
    <section class="saved">
      {heading}
      <ul>
        {items.map(({ key, name, detail, time, picture, onContinue }) => {
          const resume = (): void => {
            ignoreSecondClick();
            onContinue();
          };
          const isAsked = key === asked.value;
          return (
            <li key={key}>
              {picture}
              <div>
                <p>{name}</p>
                <small aria-live="polite">{isAsked ? "Delete it for good?" : detail}</small>
                <small>{dateText(time)}</small>
              </div>
              <Button
                label={isAsked ? "Delete" : "Continue"}
                look={isAsked ? "danger" : "plain"}
                onClick={isAsked ? () => onDelete(key) : resume}
              />
              <Button
                label={isAsked ? "Keep it" : `Delete ${name}`}
                icon={isAsked ? "close" : "bin"}
                look="bare"
                onClick={() => (asked.value = isAsked ? undefined : key)}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
