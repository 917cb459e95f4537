/** Links to games. Their forms are frozen: `#play=` and a puzzle's name, or `#s=` and a script. */

import type { Link } from "#engine";

const CUT = "This link was cut short, or is damaged.";

export const isOnTheWeb = /^https?:$/.test(location.protocol);

/** A page that is not on the web goes by its usual name, since its address is a path on a disk. */
export function addressOf({ key, value }: Link): string {
  const page = isOnTheWeb ? location.href.replace(/[?#].*/s, "") : "tokimon.html";
  return `${page}#${key}=${encodeURIComponent(value)}`;
}

/** The link in the `fragment` of an address, or else why it is broken if it was meant for one. */
export function linkIn(fragment: string): Link | string | undefined {
  // It may have been cut even within its key.
  const key = (["play", "s"] as const).find(
    (key) => fragment.length > 1 && `#${key}=`.startsWith(fragment.slice(0, key.length + 2)),
  );
  try {
    const value = key && decodeURIComponent(fragment.slice(key.length + 2));
    return key && (value?.trim() ? { key, value } : "This link holds no game.");
  } catch {
    return CUT;
  }
}
