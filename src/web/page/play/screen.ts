/**
 * Which screen is up. It lives in the history, so Back and a reload both do as expected.
 *
 * A sheet has an entry too, for Back to close it. Going back is not instant, so a sheet that is
 * closed by other means leaves its entry for the next one, and Back steps over it.
 */

import { effect, signal } from "@preact/signals";
import { isSheetOpen } from "./state.ts";

type Entry = null | "sheet" | "table" | "table sheet";

const hasTable = (entry: Entry): boolean => entry === "table" || entry === "table sheet";
const hasSheet = (entry: Entry): boolean => entry === "sheet" || entry === "table sheet";

let current: Entry = history.state;

export const isAtTable = signal(hasTable(current));

/** Keeps the history in step. `onTravel` hears of each journey, and says if it was to a link. */
export function followHistory(onTravel: (isOtherScreen: boolean) => boolean): void {
  effect(() => {
    const wanted = isAtTable.value ? "table sheet" : "sheet";
    if (isSheetOpen.value && !hasSheet(current)) {
      enter("pushState", wanted);
    }
  });
  addEventListener("popstate", () => {
    const left = current;
    current = history.state;
    const isOtherScreen = hasTable(left) !== hasTable(current);
    const isIdle = hasSheet(left) && !isSheetOpen.value && !isOtherScreen;
    const isLink = onTravel(isOtherScreen);
    if (isLink && hasTable(left)) {
      // A link may yet be refused, and then the game is to be where it was.
      goToTable();
    } else if (isIdle && !isLink) {
      history.back();
    }
    isAtTable.value = hasTable(current);
  });
}

export function goToTable(): void {
  if (!hasTable(current)) {
    enter(hasSheet(current) ? "replaceState" : "pushState", "table");
  }
  isAtTable.value = true;
}

export function goHome(): void {
  if (isAtTable.value) {
    history.go(hasSheet(current) ? -2 : -1);
  }
}

function enter(how: "pushState" | "replaceState", entry: Entry): void {
  history[how](entry, "");
  current = entry;
}
