/** An aimed spell and a plan last until they are ended, and nothing is played behind them. */

import { expect } from "@playwright/test";
import { ONU_LEVEL, type Player, SMALL_BOARD, test } from "./player.ts";

/** A2 and B1 are Fokimons, so any step loses. */
const WALLED_IN = "new quest toki=C1,J10 foki=A2,B1,B2,I9\nstart A1";

const tried = (player: Player) => player.button(/^Back to/);

test("an aim outlasts keys, typed moves, sheets and the log", async ({ player, page }) => {
  await player.open(WALLED_IN);
  await player.answered(() => player.tap("Kill"));
  for (const key of ["d", "Shift+ArrowDown", "u"]) {
    await player.answered(() => page.keyboard.press(key));
    await expect(player.news).toContainText("A spell is waiting");
  }
  for (const line of ["goto A2", "jump C1", "ss", "hnit", "show", "flag I9"]) {
    await player.type(line);
  }
  await player.tap("How to play");
  await page.goBack();
  await player.fromMenu("Stats");
  await player.tap(player.button("Close"));
  await page.keyboard.press("/");
  await expect(player.commandBox).toBeFocused();
  await page.keyboard.press("Escape");
  await player.tap("All games");
  await player.tap(player.button(/^Continue/));
  await player.tapPieces("B1");
  await expect(player.news).toContainText("The Fokimon at B1 is gone.");
});

test("a classic Jump outlasts a refused target, and ends by Back or Esc", async ({
  player,
  page,
}) => {
  const jump = player.button("Jump");
  await player.open(SMALL_BOARD);
  for (const cancel of [() => page.goBack(), () => page.keyboard.press("Escape")]) {
    await player.answered(() => player.tap(jump));
    await player.tapPieces("A2");
    await player.answered(() => player.tap("Kill"));
    await expect(jump).toHaveAttribute("aria-pressed", "true");
    await cancel();
    await expect(player.news).toHaveText("No spell cast.");
    await expect(page.getByRole("group", { name: "Spells, 3 left" })).toBeVisible();
  }
});

test("a plan outlasts sheets, and takes every card, typed or keyed", async ({ player, page }) => {
  await player.open(`${ONU_LEVEL}\nplay G2\nundo`);
  await player.tap("Plan mode");
  await expect(player.region("Plan")).toBeVisible();
  await player.tapPieces("G+2");
  for (const sheet of ["Menu", "How to play"]) {
    await player.tap(sheet);
    await player.tap(player.button("Close"));
  }
  await player.type("G2 G4");
  await expect(tried(player)).toHaveCount(3);
  await player.title.focus();
  for (const [key, cards] of [
    ["u", 2],
    ["r", 3],
    ["r", 3],
    ["h", 3],
  ] as const) {
    await player.answered(() => page.keyboard.press(key));
    await expect(tried(player)).toHaveCount(cards);
  }
  for (const line of ["resign", "toki start A1", "jump"]) {
    await player.type(line);
    await expect(player.news).toContainText("A plan is showing");
  }
  await page.goBack();
  await expect(player.button("Undo")).toBeDisabled();
  await expect(player.button("Redo")).toBeEnabled();
});

test("a game with only a plan is unfinished, and is not yet a try", async ({ player, page }) => {
  await player.open("onu new easy seed=1");
  await player.type("try B1 Y1");
  await page.reload();
  await expect(tried(player)).toHaveCount(2);
  await player.type("new hard");
  await player.type("resume");
  await expect(tried(player)).toHaveCount(2);
  await player.type("new hard");
  await player.type("forget 1");
  await page.reload();
  await expect(player.title).toContainText("hard");
  await player.type("new easy seed=1");
  await player.type("try B1 Y1 Y4 Y2 G2");
  await player.tap("Play it");
  await expect(player.region("Result")).toContainText("A clean win.");
});

test("Play it asks before a line that loses", async ({ player }) => {
  await player.open("onu new top=R1 hand=R+2,R2 deck=G1,G2 faceup");
  await player.type("try R+2");
  await expect(player.region("Plan")).toContainText("That loses");
  await player.tap("Play it");
  await player.tap(player.button("Keep planning"));
  await player.tap("Play it");
  await player.tap(player.button("Play it", player.dialog));
  await expect(player.region("Result")).toContainText("YOU LOSE");
});

test("a hint's reason opens in Plan, where another branch can be tried", async ({ player }) => {
  await player.open(ONU_LEVEL);
  await player.askForHint();
  await player.tap("Open in Plan");
  await expect(tried(player)).toHaveCount(16);
  await player.answered(() => player.tap("Back to Y4"));
  await expect(player.button(/^On to/)).toHaveCount(14);
  await player.tapPieces("R4");
  await expect(player.button(/^On to/)).toHaveCount(0);
  await player.tap("Play it");
  await expect(player.dialog).toContainText("Play a line that loses?");
  await player.tap(player.button("Keep planning"));
  await player.tap("Leave plan");
  await player.tap("Next");
  await player.tap("Open in Plan");
  await player.tap("Play it");
  await expect(player.region("Result")).toContainText("YOU WIN");
});

test("a review's lines open in Plan from the deal, and Back returns to the review", async ({
  player,
  page,
}) => {
  await player.open(`${ONU_LEVEL}\nplay G+2\nplay G2\nplay G4\nplay Y4\nplay Y3\nresign`);
  await player.tap("Review");
  await player.tap(player.button("Open in Plan").last());
  await expect(player.region("Plan")).toContainText("That wins.");
  await expect(player.button("Play it")).toHaveCount(0);
  await page.goBack();
  await player.tap(player.button("Open in Plan").nth(-2));
  await expect(tried(player).nth(4)).toHaveAccessibleName("Back to Y3");
});

test("a held Esc closes one thing, and a plan outlasts it", async ({ player, page }) => {
  await player.open("onu new easy seed=1");
  await player.type("try B1");
  await player.tap("Menu");
  for (let repeats = 0; repeats < 4; repeats++) {
    await page.keyboard.down("Escape");
    await player.pause();
  }
  await expect(player.dialog).toHaveCount(0);
  await expect(player.region("Plan")).toBeVisible();
});

test("the plan of a finished game takes several cards on a line", async ({ player }) => {
  await player.open("onu new easy seed=1\nresign");
  await player.type("try B1");
  await player.type("Y1 Y4 Y2");
  await expect(player.button(/^Back to/)).toHaveCount(4);
  await player.type("undo 3");
  await expect(player.button(/^Back to/)).toHaveCount(1);
});

test("an aim outlasts a reload, and a flag that another tab sets", async ({ player, page }) => {
  await player.open(WALLED_IN);
  await player.answered(() => player.tap("Kill"));
  await page.reload();
  await expect(player.button("Cancel the spell")).toBeVisible();
  const other = await player.secondTab();
  await other.open();
  await other.tap(other.button(/^Continue/));
  await other.type("flag I9");
  await expect(player.news).toContainText("Your Quest game was played further");
  await player.tapPieces("B1");
  await expect(player.news).toContainText("The Fokimon at B1 is gone.");
});

test("a plan outlasts `restart` and another tab's hint, and says when it ends", async ({
  player,
}) => {
  await player.open("onu new easy seed=1\nplay B1");
  await player.type("try Y1");
  await player.type("restart");
  await expect(player.news).toContainText("A plan is showing");
  const other = await player.secondTab();
  await other.open();
  await other.tap(other.button(/^Continue ONU easy/));
  await other.answered(() => other.tap("Leave plan"));
  await other.type("nudge");
  await expect(player.news).toContainText("another tab");
  await expect(tried(player)).toHaveCount(1);
  await other.type("play Y1");
  await expect(player.news).toContainText("Your plan is closed.");
});
