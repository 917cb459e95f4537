/** The engine's texts in `localStorage`. It alone decides what they are. */

import type { Change } from "#engine";
import { dropStoredLines } from "../play/typedLines.ts";

/** The 1 is the version of the stored format. */
const PREFIX = "tokimon/1/";
const PROBE = "tokimon/probe";
/** More than a label and a result take. */
const SPARE_ROOM = 4096;

export function isOurs(key: string | null): boolean {
  return key === null || key.startsWith(PREFIX);
}

export function readTexts(): Record<string, string> {
  try {
    const ours = Object.entries<string>(localStorage).filter(([key]) => isOurs(key));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {};
  }
}

/** Why a session with a save of this length could not be stored, if it could not. */
export function foreseeTrouble(saveLength: number): string | undefined {
  return troubleWith(() => {
    localStorage.setItem(PROBE, " ".repeat(saveLength + SPARE_ROOM));
    localStorage.removeItem(PROBE);
  });
}

/** Stops at the first failure, so that nothing is removed unless its successor is stored. */
export function applyChanges(changes: Change[]): string | undefined {
  return troubleWith(() => {
    for (const { name, text } of changes) {
      if (text === undefined) {
        localStorage.removeItem(PREFIX + name);
      } else {
        localStorage.setItem(PREFIX + name, text);
      }
    }
  });
}

/** Makes all the changes, or else none. */
export function applyWhole(changes: Change[]): string | undefined {
  const before = readTexts();
  const trouble = applyChanges(changes);
  if (trouble) {
    // What was added goes first, so that there is room for what was there.
    const earlier = changes.map(({ name }) => ({ name, text: before[name] }));
    applyChanges(earlier.toSorted((one, other) => Number(!!one.text) - Number(!!other.text)));
  }
  return trouble;
}

function troubleWith(write: () => void): string | undefined {
  try {
    write();
    return undefined;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    if (isFull && dropStoredLines()) {
      return troubleWith(write);
    }
    return `this browser's storage is ${isFull ? "full" : "blocked"}`;
  }
}
