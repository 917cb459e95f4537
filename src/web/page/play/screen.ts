/** Which screen is up. It lives in the history, so Back and a reload both do as expected. */

import { signal } from "@preact/signals";

const AT_THE_TABLE = "table";

export const isAtTable = signal(history.state === AT_THE_TABLE);

addEventListener("popstate", () => {
  isAtTable.value = history.state === AT_THE_TABLE;
});

export function goToTable(): void {
  if (history.state !== AT_THE_TABLE) {
    history.pushState(AT_THE_TABLE, "");
  }
  isAtTable.value = true;
}

export function goHome(): void {
  if (isAtTable.value) {
    history.back();
  }
}
