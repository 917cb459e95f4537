/** Who this tab is, and what it tells the others. To the store it is a session, like a prompt. */

import { unlessBlocked } from "./blocked.ts";

const KEYS = {
  session: "tokimon/prompt",
  lesson: "tokimon/lesson",
  file: "tokimon/lesson-file",
  aim: "tokimon/aim",
};

type Signal = "written" | "erased";

/** New on every load, since a duplicated tab inherits all that its twin remembers. */
export const sessionId = crypto.getRandomValues(new Uint32Array(2)).join("x");

const otherTabs = unlessBlocked(() => new BroadcastChannel("tokimon"));

/** What this tab had before it was reloaded. */
export function recall(what: keyof typeof KEYS): string | undefined {
  return unlessBlocked(() => sessionStorage.getItem(KEYS[what])) ?? undefined;
}

/** If it cannot, a reload opens the first screen, which offers the game if it was kept. */
export function remember(what: keyof typeof KEYS, text: string | undefined): void {
  unlessBlocked(() =>
    text ? sessionStorage.setItem(KEYS[what], text) : sessionStorage.removeItem(KEYS[what]),
  );
}

export function tellOtherTabs(signal: Signal): void {
  otherTabs?.postMessage(signal);
}

export function hearOtherTabs(acts: Record<Signal, () => void>): void {
  otherTabs?.addEventListener("message", ({ data }: MessageEvent<Signal>) => acts[data]?.());
}
