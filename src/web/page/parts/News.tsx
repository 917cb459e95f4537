import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { news, turnNumber } from "../play/state.ts";
import { Lines } from "./Lines.tsx";

/** What the last line did. It is made anew each turn, so that a repeat is read out too. */
export function News(): VNode {
  const box = useRef<HTMLDivElement>(null);
  const lines = news.value;
  // The first screen is long, and its command box can be used from anywhere on it.
  useLayoutEffect(() => {
    if (lines.length > 0) {
      box.current?.scrollIntoView({ block: "nearest" });
    }
  }, [lines]);
  return (
    <div ref={box} class="news" role="status">
      <Lines key={turnNumber.value} lines={lines} />
    </div>
  );
}
