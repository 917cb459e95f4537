import type { VNode } from "preact";
import { news, turnNumber } from "../play/state.ts";
import { Lines } from "./Lines.tsx";

/** What the last line did. It is made anew each turn, so that a repeat is read out too. */
export function News(): VNode {
  return (
    <div class="news" role="status">
      <Lines key={turnNumber.value} lines={news.value} />
    </div>
  );
}
