/** Opens the page, and listens for what comes from outside it. */

import { isLegacyKey, readLegacy } from "../engine/legacy.ts";
import { hearOtherTabs, recall } from "../engine/tab.ts";
import { today } from "../engine/world.ts";
import { back, control, load, openLink, present } from "./actions.ts";
import { acceptDrops } from "./files.ts";
import { enqueue, refreshLobby, resumeClocks, takeInLegacy, transact } from "./jobs.ts";
import { closeAll, layers } from "./layers.ts";
import { hasStored } from "./preferences.ts";
import { guardPresses } from "./presses.ts";
import { protectResults, startAfresh } from "./safekeeping.ts";
import { followHistory, isAtTable } from "./screen.ts";
import { workOffline } from "./site.ts";
import { isConsoleOpen, lobby, news, replay, showUpdate, showWarnings, table } from "./state.ts";
import { followTheme } from "./theme.ts";

const MS_BETWEEN_LOOKS_AT_THE_DATE = 1000;
/** A released page writes one move as several keys, which must be taken in together. */
const MS_FOR_AN_OLD_TAB = 250;

export function begin(): void {
  const legacy = readLegacy();
  takeInLegacy(legacy);
  enqueue({
    doing: "Opening",
    canStop: false,
    work: (engine) =>
      transact(
        (world) =>
          engine.open(world, recall("session"), {
            lesson: recall("lesson"),
            file: recall("file"),
            aim: recall("aim"),
          }),
        present,
      ),
  });
  const isOnLink = followLink();
  // A newcomer's is known in advance, and only a newcomer has to wait for a download.
  if (!isOnLink && !legacy && hasStored.value === "no") {
    lobby.value = FIRST_LOBBIES[new Date(today()).getUTCDay()];
  }
  workOffline(isOnLink);

  followTheme();
  guardPresses();
  acceptDrops(load);
  followHistory({ back, changeScreen, followLink });
  // All that the first screen offers would be refused while a replay is open.
  isAtTable.subscribe((isThere) => !isThere && replay.peek() && control("leaveMode"));
  protectResults();
  whenTheDayChanges(() => catchUp({ isNewDay: true }));
  hearOtherTabs({ written: catchUp, erased: startAfresh });
  whenAnOldTabWrites(() => {
    takeInLegacy(readLegacy());
    catchUp();
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) {
      resumeClocks();
      catchUp();
    }
  });
}

/** A link is read once, so a reload keeps the moves made since. */
function followLink(): boolean {
  const isLink = openLink(location.hash);
  if (isLink) {
    history.replaceState(history.state, "", location.href.replace(/#.*/s, ""));
  }
  return isLink;
}

function changeScreen(): void {
  closeAll(({ kind }) => kind !== "mode");
  isConsoleOpen.value = false;
  news.value = [];
  refreshLobby();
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

function whenAnOldTabWrites(act: () => void): void {
  let timer: number | undefined;
  addEventListener("storage", ({ key }) => {
    if (isLegacyKey(key)) {
      clearTimeout(timer);
      timer = window.setTimeout(act, MS_FOR_AN_OLD_TAB);
    }
  });
}

/** Shows whatever has happened outside this tab. */
function catchUp({ isNewDay } = { isNewDay: false }): void {
  // The numbers in a list of unfinished games may now stand for others.
  if (layers.value.some(({ kind }) => kind === "saves")) {
    closeAll(({ kind }) => kind === "saves" || kind === "caution");
  }
  enqueue({
    doing: "Opening",
    canStop: false,
    async work(engine) {
      await transact(
        (world) => engine.catchUp(world),
        ({ update }) => {
          if (update.hasCaughtUp) {
            showUpdate(isAtTable.value ? update : { ...update, news: [] });
          } else {
            // Only a closing card speaks of the date.
            table.value = isNewDay && update.table?.ending ? update.table : table.value;
            showWarnings(update);
          }
        },
      );
      if (!isAtTable.value) {
        refreshLobby();
      }
    },
  });
}
