import type { VNode } from "preact";

/** Strokes on a 24×24 grid. A command that has a button goes by its own name. */
const STROKES: Record<string, string> = {
  undo: "M8 5 3.5 9.5 8 14M4 9.5h10.5a5.25 5.25 0 0 1 0 10.5H10",
  redo: "m16 5 4.5 4.5L16 14m4-4.5H9.5a5.25 5.25 0 0 0 0 10.5H14",
  hint: "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zm1 4h4",
  plan: "M5 19a1.5 1.5 0 1 0 .01 0M8 19h3m3 0h1a3.5 3.5 0 0 0 0-7h-1m-4 0H9a3.5 3.5 0 0 1 0-7h1m4 0h6m-3-3 3 3-3 3",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  key: "M7 8a4 4 0 1 0 .01 0M11 12h10v4m-4-4v3",
  more: "m6 9 6 6 6-6",
  learn: "M2 9l10-5 10 5-10 5zm4 2.5V17c4 3 8 3 12 0v-5.5M22 9v6",
  restart: "M19.5 14A8 8 0 1 1 19 8m1-5v5.5h-5.5",
  resign: "M14 4H5v16h9m-3-8h10m-4-4 4 4-4 4",
  flag: "M6 21V3m0 1c5-1 7 3 14 4-5 4-8 5-14 6",
  jump: "M3 19C4 4 16 2 19 17m-4-3 4 4 3-5",
  reveal: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm10-2.5a2.5 2.5 0 1 0 .01 0",
  kill: "M14 2 5 14h6l-1 8 9-12h-6z",
  spell: "M12 2c1 6 4 9 10 10-6 1-9 4-10 10-1-6-4-9-10-10 6-1 9-4 10-10z",
  arrow: "M4 12h15m-6-7 7 7-7 7",
  explore: "M12 3a9 9 0 1 0 .01 0M16 8l-2 6-6 2 2-6z",
  review: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21",
  replay: "M12 3a9 9 0 1 0 .01 0M10 8.5v7l5.5-3.5z",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  stats: "M5 20v-7m7 7V4m7 16V9",
  saves: "M12 3a9 9 0 1 0 .01 0M12 7v5l3 3",
  forget: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
  new: "M12 5v14M5 12h14",
  save: "M12 3v12m-4-4 4 4 4-4M5 20h14",
  load: "M3 19V5h6l2 3h10v11z",
  calendar: "M4 6h16v14H4zm0 5h16M8 3v4m8-4v4",
  export: "M4 9h16v11H4zm0 0 2-5h12l2 5m-8 8v-5m-2.5 2.5L12 12l2.5 2.5",
  import: "M4 9h16v11H4zm0 0 2-5h12l2 5m-8 3v5m-2.5-2.5L12 17l2.5-2.5",
  help: "M8 9a4 4 0 1 1 6 3.4c-1.3.8-2 1.4-2 3.1m0 4.5v.01",
  log: "m4 7 5 5-5 5m8 1h8",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "m6 6 12 12M18 6 6 18",
  back: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  check: "m5 13 5 5 9-11",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  flame: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 3-6l2 2c2-2 2-6 2-9z",
};

/** A name with no drawing takes no room. */
export function Icon({ name }: { name: string }): VNode | null {
  return STROKES[name] === undefined ? null : (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
