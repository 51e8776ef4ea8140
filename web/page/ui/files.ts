// Text on its way out of the page.

export const svgType = "image/svg+xml";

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
