/** What is open over the screen, as a stack. Back and Esc close its top. */

import { computed, signal } from "@preact/signals";
import type { Caution, Download, ReplyView, Update } from "#engine";

/** An answer of the engine's, a sheet of our own, or the place of a mode. */
export type Layer =
  | ReplyView
  | { kind: "mode" | "menu" | "rules" | "licences" | "erase" }
  | { kind: "caution"; caution: Caution; yes: string; act(): void }
  | { kind: "file"; file: Download };

export const layers = signal<Layer[]>([]);
export const slideNumber = signal(0);

/** A mode and a walkthrough stand by the table. Every other layer is a dialog. */
export function isSheet({ kind }: Layer): boolean {
  return kind !== "mode" && kind !== "walkthrough";
}

export const sheet = computed(() => layers.value.slice(-1).find(isSheet));

export const walkthrough = computed(() => {
  const top = layers.value.findLast((layer) => !isSheet(layer));
  return top?.kind === "walkthrough" ? top.walkthrough : undefined;
});
export const slide = computed(() => walkthrough.value?.slides[slideNumber.value]);

export function open(layer: Layer): void {
  layers.value = [...layers.value, layer];
}

export function closeTop(): void {
  layers.value = layers.value.slice(0, -1);
}

/** A question gives way to the sheet that asked it. Any other sheet takes those under it along. */
export function closeSheet(): void {
  if (sheet.value?.kind === "caution" || sheet.value?.kind === "file") {
    closeTop();
  } else {
    layers.value = underSheets(layers.value);
  }
}

function underSheets(stack: Layer[]): Layer[] {
  return stack.slice(0, stack.findLastIndex((layer) => !isSheet(layer)) + 1);
}

export function closeAll(isToGo: (layer: Layer) => boolean): void {
  if (layers.value.some(isToGo)) {
    layers.value = layers.value.filter((layer) => !isToGo(layer));
  }
}

/** Makes the stack agree with `update`. If that `hasNews`, no sheet is left to hide it. */
export function restack({ change, mode, reply }: Update, hasNews: boolean): void {
  let stack = change === "play" ? [] : layers.value;
  if ((mode.kind !== "playing") !== stack.some(({ kind }) => kind === "mode")) {
    const others = stack.filter(({ kind }) => kind !== "mode");
    stack = mode.kind === "playing" ? others : [...others, { kind: "mode" }];
  } else if (reply ? !isSheet(reply) : hasNews && stack.at(-1)?.kind !== "erase") {
    stack = underSheets(stack);
  }
  if (reply) {
    // One page of help leads on to the next. Any other reply takes the place of its like.
    stack = [...stack.filter(({ kind }) => kind !== reply.kind || kind === "reading"), reply];
  }
  if (reply?.kind === "walkthrough") {
    slideNumber.value = 0;
  }
  layers.value = stack;
}
