/**
 * The history of the command box. It is stored as text, one line for each and the oldest first.
 * It is only a convenience, so where storage fails it lasts for one visit and nothing is said.
 */

import { unlessBlocked } from "../engine/blocked.ts";

const KEY = "tokimon/history";
const MOST_STORED = 100;
const LONGEST_STORED = 200;

/** What was stored when this tab opened, and then its own lines: another tab's never come between. */
const lines = readStored();

export function typedLines(): readonly string[] {
  return lines;
}

export function rememberLine(line: string): void {
  if (line.trim() === "" || line.includes("\n") || line === lines.at(-1)) {
    return;
  }
  lines.push(line);
  // Read afresh, since another tab may have added to it.
  unlessBlocked(() => localStorage.setItem(KEY, fitToStore([...readStored(), line]).join("\n")));
}

function readStored(): string[] {
  return fitToStore(unlessBlocked(() => localStorage.getItem(KEY))?.split("\n") ?? []);
}

function fitToStore(all: string[]): string[] {
  const isFit = (line: string): boolean =>
    line.trim() !== "" && line.length <= LONGEST_STORED && !/\p{Cc}/u.test(line);
  return all.filter(isFit).slice(-MOST_STORED);
}
