import { useSignal } from "@preact/signals";
import type { Pixelation, Pixels } from "gridwright";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Picture } from "../board/picture";
import { useRunner } from "../engine/runner";
import { largestPlayable } from "../state/board";
import { Button } from "../ui/button";
import { Problem } from "../ui/callout";
import { Choice } from "../ui/choice";
import { Dialog } from "../ui/dialog";
import { sizeText } from "../ui/words";
import { adopt } from "./drawing";
import { offered } from "./image";

interface Settings {
  /** The cells along the longer side. */
  side: number;
  colours: number;
  threshold?: number | undefined;
  invert?: boolean;
}

/** Shows what a picture would be as cells, while its size and colours are chosen. */
export function Import({ pixels }: { pixels: Pixels }): JSX.Element {
  const longer = Math.max(pixels.width, pixels.height);
  const settings = useSignal<Settings>({
    side: longer <= 60 ? Math.max(longer, 5) : 30,
    colours: 1,
  });
  const made = useSignal<Pixelation | undefined>(undefined);
  const { runner, problem } = useRunner();
  useEffect(() => {
    const { side, ...options } = settings.value;
    void runner.run("Scaling", async (engine) => {
      const frame = { width: side, height: side, fit: true };
      made.value = await engine.nonogram.pixelate(pixels, { ...options, ...frame });
      problem.value = undefined;
    });
  }, [pixels, settings.value]);

  const change = (part: Partial<Settings>): void => {
    settings.value = { ...settings.value, ...part };
  };
  const onClose = (): void => {
    offered.value = undefined;
  };
  const { side, colours, threshold, invert } = settings.value;
  const { puzzle, firmness, inverted } = made.value ?? {};
  const isReady = problem.value === undefined && runner.activity.value === undefined;
  return (
    <Dialog title="Draw from a picture" onClose={onClose}>
      <div class="preview">
        {puzzle && (
          <Picture label="The picture as cells" cells={puzzle.solution} colouring={puzzle} />
        )}
      </div>
      <label class="field">
        Size{puzzle && `: ${sizeText(puzzle)}`}
        <input
          type="range"
          min={5}
          max={largestPlayable}
          value={side}
          onInput={({ currentTarget }) => change({ side: currentTarget.valueAsNumber })}
        />
      </label>
      <Choice
        label="Colours"
        options={[1, 2, 3, 4, 6, 8].map((count) => [count, String(count)])}
        value={colours}
        onChange={(count) => change({ colours: count, threshold: undefined })}
      />
      <label class="field">
        Darkness
        <input
          type="range"
          min={1}
          max={255}
          disabled={colours > 1}
          value={threshold ?? made.value?.threshold ?? 128}
          onInput={({ currentTarget }) => change({ threshold: currentTarget.valueAsNumber })}
        />
      </label>
      <label class="tick">
        <input
          type="checkbox"
          checked={invert ?? inverted}
          onChange={({ currentTarget }) => change({ invert: currentTarget.checked })}
        />
        The dark parts are the background
      </label>
      <Problem text={problem.value} />
      <Button
        label="Use it"
        look="primary"
        disabled={!puzzle || !isReady}
        onClick={() => {
          if (puzzle) {
            adopt(puzzle, puzzle.solution, firmness);
            onClose();
          }
        }}
      />
    </Dialog>
  );
}
