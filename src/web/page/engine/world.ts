import type { Day, World } from "#engine";

/** The date where the player is. */
export function today(): Day {
  const now = Date.now();
  return new Date(now - new Date(now).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** All that the engine is told of the outside, but for the storage. */
export function worldNow(): World {
  return { today: today(), now: Date.now() };
}
