/** Why the game cannot start. The notice is in the HTML, so it shows even if no script runs. */

import { WorkerBlocked } from "./engine/runner.ts";

const notice = document.getElementById("stuck");

/** Takes the notice away, unless this browser lacks something. */
export function isBrowserFit(): boolean {
  const isNewEnough =
    "DecompressionStream" in window &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("grid-template-rows: subgrid");
  if (!isNewEnough) {
    show("This browser is too old.");
  } else if (!("WebAssembly" in window)) {
    show("WebAssembly is off in this browser, as it is in Lockdown Mode. Allow it for this page.");
  } else {
    notice?.remove();
    return true;
  }
  return false;
}

export function giveUp(error: unknown): undefined {
  show(
    error instanceof WorkerBlocked
      ? "The worker that runs the game was blocked, by this host's security policy or by the browser. The policy has to allow “worker-src blob:”."
      : `The engine could not be loaded. ${error}`,
  );
}

function show(cause: string): void {
  notice?.querySelector("#cause")?.replaceChildren(cause);
  document.getElementById("app")?.replaceWith(notice ?? cause);
}
