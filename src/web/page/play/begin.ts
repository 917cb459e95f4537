/** Opens the page, and listens for what comes from outside it. */

import { isOurs } from "../engine/storage.ts";
import { announcePrompt, previousPrompt } from "../engine/tab.ts";
import { load, present } from "./actions.ts";
import { acceptDrops } from "./files.ts";
import { enqueue, refreshLobby, transact } from "./jobs.ts";
import { followLink } from "./links.ts";
import { isAtTable } from "./screen.ts";
import { closeOverlay, news, overlay } from "./state.ts";

export function begin(): void {
  announcePrompt();
  const previous = previousPrompt();
  if (previous) {
    enqueue({
      doing: "Returning to your game",
      work: (engine) => transact((world) => engine.reopen(world, previous), present),
    });
  }
  refreshLobby();
  followLink();

  acceptDrops(load);
  addEventListener("hashchange", followLink);
  addEventListener("popstate", () => {
    closeOverlay();
    news.value = [];
    refreshLobby();
  });
  // Another tab may have played, or a new day begun.
  addEventListener("storage", ({ key }) => isOurs(key) && catchUp());
  document.addEventListener("visibilitychange", catchUp);
}

function catchUp(): void {
  if (!isAtTable.value) {
    refreshLobby();
  }
  if (overlay.value?.kind === "saves") {
    // Its numbers may now stand for other games.
    closeOverlay();
  }
}
