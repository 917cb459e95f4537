/** A browser may clear the storage of a site that it has not agreed to keep. */

import { computed, signal } from "@preact/signals";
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
