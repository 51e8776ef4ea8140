import type { JSX } from "preact";
import { sizeOfBoard } from "../state/board";
import { Button } from "../ui/button";
import { sizeText } from "../ui/words";
import { discard, earlier, history, isSame, replace } from "./drawing";

/** The drawings that a picture or a puzzle has replaced. */
export function EarlierDrawings(): JSX.Element | null {
  const others = earlier.value.filter(({ drawing }) => !isSame(drawing, history.present.value));
  return others.length === 0 ? null : (
    <section class="saved">
      <h2>Earlier drawings</h2>
      <ul>
        {others.map((saved) => {
          const name = saved.drawing.title.trim() || "Untitled drawing";
          return (
            <li key={saved.key}>
              <span>
                {name}
                <small>{sizeText(sizeOfBoard(saved.drawing.cells))}</small>
              </span>
              <Button label="Continue" onClick={() => replace(saved.drawing)} />
              <Button
                label={`Delete ${name}`}
                icon="bin"
                look="bare"
                onClick={() => discard(saved)}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
