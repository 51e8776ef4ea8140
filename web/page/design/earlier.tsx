import type { JSX } from "preact";
import { Picture } from "../board/picture";
import { sizeOfBoard } from "../state/board";
import { SavedList } from "../ui/saved-list";
import { sizeText } from "../ui/words";
import { draft } from "./drawing";

/** The drawings that were replaced, cleared, cut down or repaired. */
export function EarlierDrawings(): JSX.Element {
  return (
    <SavedList
      heading={<h2>Earlier drawings</h2>}
      items={draft.earlier.map(({ key, value }) => ({
        key,
        name: value.title.trim() || "Untitled drawing",
        detail: sizeText(sizeOfBoard(value.cells)),
        picture: <Picture label="A small view" cells={value.cells} colouring={value} />,
        onContinue: () => draft.replace(value),
      }))}
      onDelete={(key) => draft.discard(key)}
    />
  );
}
