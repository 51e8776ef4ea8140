import type { JSX } from "preact";

const circle = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";

/** Strokes on a square of 24. */
const paths = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  erase: "M9 5h11v14H9l-6-7zm3 4.5 5 5m0-5-5 5",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  dots: "M6 6h.1M12 6h.1M18 6h.1M6 12h.1M12 12h.1M18 12h.1M6 18h.1M12 18h.1M18 18h.1",
  corner: "M4 4h16v16H4zm3.5 3.5h.1m8.9 0h.1m-9.1 9h.1",
  select: "M4 8V4h4m8 0h4v4m0 8v4h-4m-8 0H4v-4m8-7v6m-3-3h6",
  tick: "m5 12.5 4.5 4.5L19 7",
  good: `${circle}m-4 9.5 2.7 2.7L16 9.5`,
  warning: "M12 4 2.5 20h19zm0 6v4.5m0 2.7v.1",
  bad: `${circle}M9 9l6 6m0-6-6 6`,
  info: `${circle}m0 8v5m0-8.2v.1`,
  bulb: "M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zm1 3.5h3",
  plus: "M12 5v14M5 12h14",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
  download: "M12 4v11m-4-4 4 4 4-4M5 20h14",
  print: "M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  close: "m6 6 12 12M18 6 6 18",
  left: "m14.5 6-6 6 6 6",
  right: "m9.5 6 6 6-6 6",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-5v1.5m0 15V21M3 12h1.5m15 0H21M5.6 5.6l1.1 1.1m10.6 10.6 1.1 1.1m0-12.8-1.1 1.1M6.7 17.3l-1.1 1.1",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  zoom: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm4.7 11.2L20 20m-9.5-12v5M8 10.5h5",
  move: "M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5m-5 13L12 21l2.5-2.5m-9-9L3 12l2.5 2.5m13-5L21 12l-2.5 2.5",
  file: "M6 3h8l5 5v13H6zm8 0v5h5",
  picture: "M4 5h16v14H4zm0 11 5-5 4 4 2.5-2.5L20 17m-4.5-8h.1",
  play: "M7 4.5v15L19 12z",
  wand: "m4 20 11-11m2-6v2.5M21 7h-2.5M12 5l1 1.5m6 5.5-1.5-1",
  bin: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  restart: "M4.5 12a7.5 7.5 0 1 0 2.5-5.6L4.5 9m0-5v5h5",
} as const;

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
