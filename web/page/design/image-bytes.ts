// What a picture file's bytes tell, and a browser does not.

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
export function isCutOff(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const start = startOf(bytes);
  return png.test(start) ? !hasPngEnd(view) : jpeg.test(start) && !hasJpegEnd(view);
}
