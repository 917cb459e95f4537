/** A player who only taps reads no command and no line number, and misses no explanation. */

import { expect } from "@playwright/test";
import { QUEST_AT_A_LOCK, SMALL_BOARD, test } from "./player.ts";

const JARGON = /`|refused|error:|warning:|line \d|\bspell (jump|kill|reveal)|\bgoto\b|nocheat/i;

test("refusals, hints, files and results are all told in plain words", async ({ player, page }) => {
  const reads = async (words: string | RegExp) => {
    const screen = page.locator("main");
    await expect(screen).toContainText(words);
    await expect(screen).not.toContainText(JARGON);
    await expect(screen.locator('[data-tone="command"]')).toHaveCount(0);
  };
  await player.open("onu new top=R+2 hand=Y+2,R1 deck=G1,G2,G3");
  await player.tapPieces("Y+2");
  await reads("Y+2 does not go on R+2. A draw-two goes only on its own colour. Tap a raised card.");
  await player.drop("photo.png", "\u0089PNG\r\n\u001a\n\0\0");
  await reads("Cannot open photo.png: it is not a saved game");
  await player.drop("walk.tks", `${SMALL_BOARD}\ngoto J1`);
  await reads("Cannot open walk.tks: it stops part way, as no route over known cells leads to J1.");
  await player.drop("empty.tks", "");
  await reads("Cannot open empty.tks: it holds no game.");
  await player.drop("torn.json", '{"tokimon":"export","format":2,"results":7}');
  await reads("Cannot import torn.json: it is damaged.");
  await player.fromMenu(/^Export/);
  await reads("Import merges that in");

  await player.open(SMALL_BOARD);
  await player.tapPieces("B3");
  await reads("it touches A2 only at a corner. Tap a bright cell");
  await player.open(QUEST_AT_A_LOCK);
  await player.askForHint();
  while (await player.button("Next").isVisible()) {
    await reads("Hint");
    await player.tap("Next");
  }
  await reads("Reveal G5. ");

  await player.open("toki daily 2027-01-29");
  await player.tap("Resign");
  await player.answered(() => player.tap(player.button("Resign", player.dialog)));
  await player.tap("All games");
  await player.tap(player.button("Easy").first());
  await player.tap("All games");
  await player.tap(player.button(/^Today.*Lost/));
  await reads("Restart plays it again.");
  await player.limitStorage(0);
  await player.tap(player.button("Restart", player.news));
  await player.tap(player.button("Restart", player.dialog));
  await reads("Cannot autosave: this browser's storage is full. Saving to a file still works.");
});
