/** Opens the page, and listens for what comes from outside it. */

import { isOurs, readTexts } from "../engine/storage.ts";
import { previousSession } from "../engine/tab.ts";
import { today } from "../engine/world.ts";
import { cancelQuestion, load, present } from "./actions.ts";
import { acceptDrops } from "./files.ts";
import { checkStore, enqueue, refreshLobby, resumeClocks, transact } from "./jobs.ts";
import { followLink } from "./links.ts";
import { guardPresses } from "./presses.ts";
import { protectResults } from "./safekeeping.ts";
import { followHistory, isAtTable } from "./screen.ts";
import { workOffline } from "./site.ts";
import { closeOverlay, isConsoleOpen, lobby, news, overlay, question } from "./state.ts";
import { followTheme } from "./theme.ts";

const MS_BETWEEN_LOOKS_AT_THE_DATE = 1000;

export function begin(): void {
  enqueue({
    doing: "Opening",
    work: (engine) => transact((world) => engine.open(world, previousSession()), present),
  });
  const isOnLink = followLink();
  // A newcomer's is known in advance, and only a newcomer has to wait for a download.
  if (!isOnLink && Object.keys(readTexts()).length === 0) {
    lobby.value = FIRST_LOBBIES[new Date(today()).getUTCDay()];
  }
  workOffline(isOnLink);

  followTheme();
  guardPresses();
  acceptDrops(load);
  followHistory((isOtherScreen) => {
    closeOverlay();
    isConsoleOpen.value = false;
    if (question.value) {
      cancelQuestion();
    }
    if (isOtherScreen) {
      news.value = [];
      refreshLobby();
    }
    return followLink();
  });
  whenTheDayChanges(refreshLobby);
  protectResults();
  // Another tab may have played.
  addEventListener("storage", ({ key }) => {
    if (isOurs(key)) {
      checkStore();
      catchUp();
    }
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) {
      resumeClocks();
    }
    catchUp();
  });
}

/** It looks again and again, since a sleeping device keeps no appointment. */
function whenTheDayChanges(act: () => void): void {
  let day = today();
  setInterval(() => {
    if (day !== today()) {
      day = today();
      act();
    }
  }, MS_BETWEEN_LOOKS_AT_THE_DATE);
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
