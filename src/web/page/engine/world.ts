import type { Day, World } from "#engine";
import { readTexts } from "./storage.ts";

/** The date where the player is. */
export function today(): Day {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** All that the engine is told of the outside. With `trouble`, it tries to store nothing. */
export function worldNow(trouble?: string): World {
  return { today: today(), storage: { texts: readTexts(), trouble, now: Date.now() } };
}
