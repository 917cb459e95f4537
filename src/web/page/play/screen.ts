/**
 * Which screen is up. It lives in the history, so Back and a reload both do as expected.
 *
 * Each thing that is open has an entry too, for Back to close it. Going back is not instant, so one
 * that is closed by other means leaves its entry for the next, and Back steps over it.
 */

import { computed, effect, signal } from "@preact/signals";
import { isSheet, layers } from "./layers.ts";
import { consent, isLogInTheWay } from "./state.ts";

/** As in `table sheet sheet`, or null for the first screen with nothing open. */
type Entry = string | null;

const hasTable = (entry: Entry): boolean => `${entry}`.startsWith("table");
const depthOf = (entry: Entry): number => `${entry}`.split("sheet").length - 1;

let current: Entry = history.state;

export const isAtTable = signal(hasTable(current));

const depth = computed(() => {
  const shown = layers.value.filter((layer) => isAtTable.value || isSheet(layer));
  return shown.length + Number(consent.value !== undefined) + Number(isLogInTheWay.value);
});

interface HistoryActions {
  /** Closes one thing. */
  back(): void;
  changeScreen(): void;
  /** Follows any link in the address, and tells if there was one. */
  followLink(): boolean;
}

/** Keeps the history in step with the screen, and the screen with the history. */
export function followHistory({ back, changeScreen, followLink }: HistoryActions): void {
  effect(enterWhatIsOpen);
  addEventListener("popstate", () => {
    const left = current;
    current = history.state;
    if (followLink()) {
      changeScreen();
      // A link may yet be refused, and then the game is to be where it was.
      if (hasTable(left)) {
        goToTable();
        enterWhatIsOpen();
      }
    } else if (hasTable(left) !== hasTable(current)) {
      changeScreen();
    } else if (depthOf(current) < depth.value) {
      back();
    } else if (depthOf(current) < depthOf(left)) {
      history.back();
    }
    isAtTable.value = hasTable(current);
  });
}

export function goToTable(): void {
  if (!hasTable(current)) {
    enter("table");
  }
  isAtTable.value = true;
}

export function goHome(): void {
  if (isAtTable.value) {
    history.go(-1 - depthOf(current));
  }
}

function enterWhatIsOpen(): void {
  while (depthOf(current) < depth.value) {
    enter(`${current ?? ""} sheet`.trim());
  }
}

function enter(entry: string): void {
  history.pushState(entry, "");
  current = entry;
}
