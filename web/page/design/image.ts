import { signal } from "@preact/signals";
import type { Pixels } from "gridwright";
import { Refusal } from "../state/notices";
import { isCutOff } from "./image-bytes";

/** Far more than 100 cells can show. */
const longestSide = 1600;

/** The picture that is waiting to be turned into a drawing. */
export const offered = signal<Pixels | undefined>(undefined);

/** The browser decodes it, so that any format that it shows will do. */
export async function decode(file: File, bytes: Uint8Array): Promise<Pixels> {
  if (isCutOff(bytes)) {
    throw new Refusal(`${file.name}: the file is cut off before the end of its picture.`);
  }
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
  } catch {
    throw new Refusal(`${file.name}: this browser cannot read the picture.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  ) as [number, number];
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  if (!pen) {
    throw new Refusal(`${file.name}: this browser has no room for the picture.`);
  }
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  const { data } = pen.getImageData(0, 0, width, height);
  return { width, height, data };
}
