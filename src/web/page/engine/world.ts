import type { World } from "#engine";
import { readTexts } from "./storage.ts";

/** All that the engine is told of the outside. With `trouble`, it tries to store nothing. */
export function worldNow(trouble?: string): World {
  const now = new Date();
  const onTheWall = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return {
    today: onTheWall.toISOString().slice(0, 10),
    storage: { texts: readTexts(), trouble, now: now.getTime() },
  };
}
