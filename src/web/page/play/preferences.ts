/** What a player has chosen about the page itself. Where storage is blocked, it lasts for one visit. */

import { signal } from "@preact/signals";

const SKIPS_LESSONS = "tokimon/skips-lessons";

export const skipsLessons = signal(
  unlessBlocked(() => localStorage.getItem(SKIPS_LESSONS)) === "yes",
);

export function skipLessons(): void {
  skipsLessons.value = true;
  unlessBlocked(() => localStorage.setItem(SKIPS_LESSONS, "yes"));
}

function unlessBlocked<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
