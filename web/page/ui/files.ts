// Text on its way out of the page.

import { useEffect, useMemo } from "preact/hooks";

export const svgType = "image/svg+xml";

/** An address for the text, for as long as the component shows it. */
export function useAddress(text: string, type: string): string {
  const url = useMemo(() => URL.createObjectURL(new Blob([text], { type })), [text, type]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return url;
}

export function download(name: string, text: string, type = "application/octet-stream"): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => {
    URL.revokeObjectURL(anchor.href);
  }, 60_000);
}

/** Prints a picture alone on its page. In an `img`, nothing in an SVG can run. */
export async function printPicture(url: string): Promise<void> {
  const sheet = new Image();
  sheet.className = "sheet";
  sheet.alt = "The puzzle";
  sheet.src = url;
  await sheet.decode();
  document.querySelector(".sheet")?.remove();
  document.body.append(sheet);
  addEventListener("afterprint", sheet.remove.bind(sheet), { once: true });
  print();
}
