import type { JSX } from "preact";
import { go, view, type View } from "../state/route";
import { Choice } from "../ui/choice";

/** Design is two views under one name. */
export function KindSwitch(): JSX.Element {
  return (
    <div class="bar">
      <Choice<View | undefined>
        label="What to design"
        unlabelled
        options={[
          ["design", "A nonogram"],
          ["set", "A Sudoku"],
        ]}
        value={view.value}
        onChange={(next) => go(next ?? "design")}
      />
    </div>
  );
}
