/**
 * Format 1 of the storage, which released pages kept in `localStorage`. It is left in place, since
 * a tab of theirs may still be open.
 */

import type { LegacyEdit } from "#engine";
import { unlessBlocked } from "./blocked.ts";

const PREFIX = "tokimon/1/";

export type LegacyTexts = Record<string, string>;

export function isLegacyKey(key: string | null): key is string {
  return key?.startsWith(PREFIX) ?? false;
}

/** Its texts by their names, if it has any. A worker cannot read them. */
export function readLegacy(): LegacyTexts | undefined {
  const all = unlessBlocked(() => Object.entries<string>(localStorage)) ?? [];
  const ours = all.filter(([key]) => isLegacyKey(key));
  const named = ours.map(([key, text]) => [key.slice(PREFIX.length), text]);
  return named.length > 0 ? Object.fromEntries(named) : undefined;
}

/** What has been done to the texts that were `taken` in, in the order of their names. */
export function editsBetween(taken: LegacyTexts, now: LegacyTexts): LegacyEdit[] {
  // No page removes a line of a log. So if one has gone, something else has cleared them all.
  const wasCleared = Object.keys(taken).some((name) => name.includes("#") && !(name in now));
  return Object.keys(wasCleared ? now : { ...taken, ...now })
    .filter((name) => taken[name] !== now[name])
    .sort()
    .map((name) => ({ name, before: taken[name], now: now[name] }));
}

/** `now`, and every line of a log that was `taken` in before, so that none is taken in twice. */
export function withLogs(taken: LegacyTexts, now: LegacyTexts): LegacyTexts {
  const lines = Object.entries(taken).filter(([name]) => name.includes("#"));
  return { ...Object.fromEntries(lines), ...now };
}
