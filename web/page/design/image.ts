import { signal } from "@preact/signals";
import type { Pixels } from "gridwright";
import { Refusal } from "../state/notices";

/** Far more than 100 cells can show. */
const longestSide = 1600;

/** The picture that is waiting to be turned into a drawing. */
export const offered = signal<Pixels | undefined>(undefined);

const png = /^\x89PNG\r\n/;
const jpeg = /^\xff\xd8\xff/;
const others = /^(GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|.{4}ftyp(avif|heic))/s;

function startOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 12));
}

export function isPicture({ type }: File, bytes: Uint8Array): boolean {
  return (
    [png, jpeg, others].some((signature) => signature.test(startOf(bytes))) ||
    /^image\/(png|jpeg|gif|webp|avif|bmp|svg\+xml|heic)$/.test(type)
  );
}

function hasPngEnd(view: DataView): boolean {
  const endChunk = 0x49454e44;
  // A chunk is its length, its name, its data and a checksum.
  for (let at = 8; at + 8 <= view.byteLength; at += 12 + view.getUint32(at)) {
    if (view.getUint32(at + 4) === endChunk) {
      return true;
    }
  }
  return false;
}

function hasJpegEnd(view: DataView): boolean {
  const endMarker = 0xffd9;
  let at = 2;
  while (at + 2 <= view.byteLength) {
    const marker = view.getUint16(at);
    if (marker === endMarker) {
      return true;
    }
    // A segment is passed over whole, since it may hold a thumbnail with an end of its own.
    const isSegment =
      marker >= 0xffc0 && marker < 0xffff && (marker < 0xffd0 || marker > endMarker);
    at += isSegment && at + 4 <= view.byteLength ? 2 + view.getUint16(at + 2) : 1;
  }
  return false;
}

/** Whether a PNG or JPEG stops before its end, which a browser hides. Anything may follow the end. */
function isCutOff(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const start = startOf(bytes);
  return png.test(start) ? !hasPngEnd(view) : jpeg.test(start) && !hasJpegEnd(view);
}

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
