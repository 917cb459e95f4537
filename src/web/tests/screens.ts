/** How to reach every screen, for the checks that hold on all of them. */

import { expect } from "@playwright/test";
import { LOCK, ONU_LEVEL, type Player, QUEST_AT_A_LOCK } from "./player.ts";

const ONU_WIN = "onu new seed=0\nplay Y1\nplay Y4\nplay R4\nplay R2";
const BIG_HAND = "onu new top=R1 hand=R2,R3,R+2,Y1,Y2,Y3,Y4,B1,B2,B3,B4,G1,G2 deck=G3,G4,G+2";

/** Each visit calls `look` at every screen that it passes. */
export const VISITS: Record<
  string,
  (player: Player, look: (screen: string) => Promise<void>) => Promise<void>
> = {
  async "the first screen"(player, look) {
    await player.open();
    await look("home");
    await player.tap("Menu");
    await look("menu");
    await player.tap(player.button("Erase everything"));
    await look("erase");
    await player.page.keyboard.press("Escape");
    await player.tap(player.button("All commands"));
    await expect(player.dialog).toContainText("goto");
    await look("help");
    await player.tap(player.button("Close"));
    for (const script of ["toki new easy seed=1", "onu daily", "toki new hard seed=2"]) {
      await player.type(script);
      await player.followHint();
    }
    await player.tap("All games");
    await expect(player.button("All 3 unfinished games")).toBeVisible();
    await look("home-unfinished");
    await player.answered(() => player.tap("All 3 unfinished games"));
    await look("saves");
  },

  async "a level of Tokimon"(player, look) {
    await player.open("toki daily 2027-01-29");
    await look("toki");
    await player.tap("How to play");
    await look("rules");
    await player.tap(player.button("Close"));
    await player.followHint();
    await player.askForHint();
    await look("toki-hint");
    await player.tap("Close the hint");
    await player.answered(() => player.tap("Jump"));
    await look("toki-jump");
    await player.answered(() => player.tap("Cancel the spell"));
    await player.type("reveal");
    await player.type("kill");
    await player.type("goto Z9");
    await look("toki-refused");
    await player.page.keyboard.press("/");
    await player.commandBox.fill("re");
    await expect(player.button("restart")).toBeVisible();
    await look("console");
    await player.page.keyboard.press("Escape");
    await player.tap("Resign");
    await look("resign");
    await player.answered(() => player.tap(player.button("Resign", player.dialog)));
    await look("toki-lost");
    await player.answered(() => player.tap("Review"));
    await player.tap("Next");
    await look("toki-review");
  },

  async "a quest"(player, look) {
    await player.open(QUEST_AT_A_LOCK);
    await player.type("undo");
    await player.tapPieces("G4");
    await look("quest-lock");
    for (const spell of ["Jump", "Kill"]) {
      await player.answered(() => player.tap(spell));
      await look(`quest-${spell.toLowerCase()}`);
    }
    await player.answered(() => player.tap("Cancel the spell"));
    await player.askForHint();
    const hint = player.region("Hint");
    while (!/is a Fokimon: You can/.test(await hint.innerText())) {
      await player.tap("Next");
    }
    await look("quest-case");
    await player.tap("Next");
    await look("quest-cast");
    await player.answered(() => player.tap("Reveal G5"));
    await look("quest-revealed");
    await player.type("undo");
    await player.type("reveal J10");
    await look("quest-stranded");
    await player.tap("How to play");
    await look("quest-rules");
  },

  async "a lock"(player, look) {
    await player.open("daily lock 2027-01-31");
    await look("lock");
    await player.type(LOCK);
    await player.tap("Pencil mode");
    await player.tapPieces("A1", "A1", "B2");
    await player.tap("Pencil 2");
    await player.tapPieces("A1");
    await look("lock-pencil");
    await player.tap("Done");
    await player.type("reveal C3");
    await look("lock-stranded");
    await player.type("undo");
    await player.type("reveal A1");
    await look("lock-fokimon");
    await player.tapPieces("B2", "C2", "E2");
    await look("lock-safe");
    await player.tapPieces("A4", "B4", "E2");
    await look("lock-won");
    await player.type("learn far-question");
    await player.type("note foki C5");
    await look("lock-lesson");
    await player.type("new sense toki=A1 foki=B1,A3,B3,C2 start=J10");
    await player.type("grade");
    await look("grade");
    await player.tap(player.button("Close"));
    await player.fromMenu("Share this puzzle");
    await look("share-puzzle");
  },

  async "the boards with no level"(player, look) {
    await player.open("toki new classic seed=3\nstart E5\nmove dd");
    await look("classic");
    await player.type("new sense seed=4");
    await player.tapPieces("E5");
    await look("sense");
    await player.type("new toki=A2,B2 foki=C4,F7");
    await player.tapPieces("A1", "A2", "B2");
    await look("toki-won");
    await player.answered(() => player.tap("Replay"));
    await player.answered(() => player.tap("Next"));
    await look("replay");
  },

  async "games of ONU"(player, look) {
    await player.open("onu daily 2027-01-29");
    await look("onu");
    await player.open(BIG_HAND);
    await expect(player.title).toContainText("laid by hand");
    await look("onu-big-hand");
    await player.type("new hidden seed=16");
    await player.askForHint();
    await look("onu-hint");
    await player.tapPieces("Y3", "Y1", "Y+2");
    await look("onu-lost");
    await player.answered(() => player.tap("Review"));
    await look("onu-review");
  },

  async lessons(player, look) {
    await player.open();
    await player.answered(() => player.tap(player.button(/^Learn to play/)));
    await look("lesson");
    await player.answered(() => player.tap("Explore"));
    await player.tapPieces("A2");
    await look("lesson-taken-back");
    await player.tapPieces("A1");
    await look("lesson-done");
    await player.answered(() => player.tap("All lessons"));
    await look("lessons");
    await player.answered(() => player.tap(player.button(/wasted cast$/)));
    await look("lesson-quest");
    await player.answered(() => player.tap("Hint"));
    await look("quest-nudge");
    await player.type("learn supposing");
    await player.answered(() => player.tap("Explore"));
    await look("lesson-labels");
    await player.type("learn planning");
    await look("lesson-onu");
  },

  async "reasons and plans in ONU"(player, look) {
    await player.open(ONU_LEVEL);
    await player.askForHint();
    await look("onu-reason");
    await player.tap("Next");
    await look("onu-line");
    await player.tap("Close the hint");
    await player.tap("Plan mode");
    await player.tapPieces("Y3", "Y4", "G4", "G+2", "G2");
    await look("onu-plan");
    await player.tap("Play it");
    await look("onu-losing-plan");
    await player.answered(() => player.tap(player.button("Play it", player.dialog)));
    await player.type("resign");
    await player.answered(() => player.tap("Review"));
    await look("onu-level-review");
  },

  async "a win, and the record"(player, look) {
    await player.open(ONU_WIN);
    await player.tapPieces("B2");
    await look("onu-won");
    await player.answered(() => player.tap("Share"));
    await look("share");
    await player.tap(player.button("Close"));
    await player.type("toki daily");
    await player.type("resign");
    await look("daily-lost");
    await player.type("onu daily");
    while (!(await player.region("Result").isVisible())) {
      await player.followHint();
    }
    await player.answered(() => player.tap("Stats"));
    await look("stats");
    await player.tap(player.button("Close"));
    await look("daily-won");
    await player.type("calendar");
    await player.tap(player.button(/^29 January/));
    await look("calendar");
    await player.answered(() => player.tap(player.button("Share", player.dialog)));
    await look("share-day");
    await player.tap(player.button("Close"));
    await player.tap("All games");
    await expect(player.region("Keep your results")).toBeVisible();
    await look("home-results");
  },
};
