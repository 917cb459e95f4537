/** Opens the page, and listens for what comes from outside it. */

import { isOurs } from "../engine/storage.ts";
import { previousSession } from "../engine/tab.ts";
import { load, present } from "./actions.ts";
import { acceptDrops } from "./files.ts";
import { checkStore, enqueue, refreshLobby, transact } from "./jobs.ts";
import { followLink } from "./links.ts";
import { isAtTable } from "./screen.ts";
import { closeOverlay, news, overlay } from "./state.ts";

export function begin(): void {
  enqueue({
    doing: "Opening",
    work: (engine) => transact((world) => engine.open(world, previousSession()), present),
  });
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
  addEventListener("storage", ({ key }) => {
    if (isOurs(key)) {
      checkStore();
      catchUp();
    }
  });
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
