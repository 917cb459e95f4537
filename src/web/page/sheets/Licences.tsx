import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { carried } from "../engine/arrival.ts";

const notices = signal("");
carried("notices").then((text) => {
  notices.value = text;
});

export function Licences(): VNode {
  return <pre class="notices">{notices}</pre>;
}
