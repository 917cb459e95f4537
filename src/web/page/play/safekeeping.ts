/** Keeping the storage, which a browser may clear unasked, and erasing it when the player asks. */

import { computed, signal } from "@preact/signals";
import { unlessBlocked } from "../engine/blocked.ts";
import { tellOtherTabs } from "../engine/tab.ts";
import { endEngine, enqueue } from "./jobs.ts";
import { knowsOfRisk } from "./preferences.ts";
import { isInstalled } from "./site.ts";
import { lobby } from "./state.ts";

/** Whether to tell the player, who has not heard it before. */
export const isRiskNews = signal(false);

/** Asks the browser to keep the storage, once there is a result in it. */
export function protectResults(): void {
  const hasResults = computed(() => lobby.value?.hasResults);
  hasResults.subscribe((hasAny) => hasAny && ask());
}

async function ask(): Promise<void> {
  const isKnown = knowsOfRisk.value === "yes";
  // Firefox puts the question to the player each time. Installing can change a browser's mind.
  if (!isKnown || isInstalled) {
    const isGranted = await navigator.storage?.persist().catch(() => false);
    isRiskNews.value = !isGranted && !isKnown;
  }
}

/** Erases all that any release of the page has stored in this browser. */
export function eraseEverything(): void {
  enqueue({
    doing: "Erasing",
    canStop: false,
    async work(engine) {
      try {
        await engine.erase();
      } finally {
        // They go even if the database is blocked.
        removeOurKeys(() => localStorage);
      }
      tellOtherTabs("erased");
      startAfresh();
    },
  });
}

/** A tab that went on would store its games again. */
export function startAfresh(): void {
  endEngine();
  removeOurKeys(() => sessionStorage);
  history.replaceState(null, "");
  location.reload();
}

function removeOurKeys(storage: () => Storage): void {
  for (const key of unlessBlocked(() => Object.keys(storage())) ?? []) {
    if (key.startsWith("tokimon/")) {
      storage().removeItem(key);
    }
  }
}
