// The size of the drawing.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { largestPlayable, type Size } from "../state/board";
import { Button } from "../ui/button";
import { NumberField } from "../ui/number-field";
import { addMargin, clear, resize } from "./drawing";

export function CanvasTools({ size }: { size: Size }): JSX.Element {
  const scales = useSignal(false);
  const field = (label: string, side: keyof Size): JSX.Element => (
    <NumberField
      label={label}
      value={size[side]}
      least={1}
      most={largestPlayable}
      onChange={(length) => resize({ ...size, [side]: length }, scales.value)}
    />
  );
  return (
    <>
      <div class="row">
        {field("Width", "width")}
        {field("Height", "height")}
        <Button label="Clear" icon="bin" onClick={clear} />
      </div>
      <label class="tick">
        <input
          type="checkbox"
          checked={scales.value}
          onChange={() => (scales.value = !scales.value)}
        />
        Scale the picture to a new size
      </label>
      <div class="pair">
        <Button
          label="Row above"
          icon="plus"
          disabled={size.height >= largestPlayable}
          onClick={() => addMargin({ x: 0, y: 1 })}
        />
        <Button
          label="Column at left"
          icon="plus"
          disabled={size.width >= largestPlayable}
          onClick={() => addMargin({ x: 1, y: 0 })}
        />
      </div>
    </>
  );
}
