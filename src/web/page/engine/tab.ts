/** Who this tab is. To the store it is a session, like one in a terminal. */

import { unlessBlocked } from "./blocked.ts";

const PREVIOUS = "tokimon/prompt";

/** New on every load, since a duplicated tab inherits all that its twin remembers. */
export const sessionId = crypto.getRandomValues(new Uint32Array(2)).join("x");

/** The session that this tab had before it was reloaded. */
export function previousSession(): string | undefined {
  return unlessBlocked(() => sessionStorage.getItem(PREVIOUS)) ?? undefined;
}

/** If it cannot, a reload opens the first screen, which offers the game if it was kept. */
export function rememberSession(): void {
  unlessBlocked(() => sessionStorage.setItem(PREVIOUS, sessionId));
}
