/** Nudges, reasons, Plan mode and lessons. */

import { expect } from "@playwright/test";
import { expectToFit } from "./layout.ts";
import { ONU_LEVEL, QUEST_AT_A_LOCK, test } from "./player.ts";

test("a newcomer goes from the first screen through every lesson up to those on locks", async ({
  player,
  page,
}) => {
  test.slow();
  // A card that is being dealt lies over others.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open();
  await player.tap(player.button(/^Learn to play/));
  for (let number = 1; number <= 13; number += 1) {
    await expect(player.title).toContainText(`Lesson ${number} of 17`);
    while (!(await player.region("Result").isVisible())) {
      await expectToFit(player, `lesson ${number}`);
      await player.followHint();
    }
    await expect(player.region("Result")).toContainText("LESSON DONE");
    await player.answered(() => player.tap(number < 13 ? "Next lesson" : "All lessons"));
  }
  await expect(player.button(/, done$/, player.dialog)).toHaveCount(13);
  await player.tap(player.button("Close"));
  await player.tap("All games");
  await expect(player.region("Quest")).toBeVisible();
  await expect(player.region("Lessons")).toContainText("Next lesson");
  await expect(player.region("Unfinished games")).toBeHidden();
});

test("a hint's button stays put from a long step to a short one", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open();
  await player.type("learn supposing");
  await player.followHint();
  await player.askForHint();
  const { y } = await player.onward("Hint").boundingBox();
  await player.tap(player.onward("Hint"));
  await expect(player.onward("Hint")).toHaveText("Go to C3");
  // A button sinks by two pixels while it is pressed.
  expect((await player.onward("Hint").boundingBox()).y).toBeCloseTo(y, -1);
});

test("the offer goes on to the next lesson, until it is skipped", async ({ player, page }) => {
  await player.open();
  await player.tap(player.button(/^Learn to play/));
  await player.answered(() => player.tap("Explore"));
  await player.tapPieces("A2");
  await expect(player.region("Correction")).toContainText("A2 is a Fokimon");
  await expect(player.piece("A2")).toHaveAccessibleName(/^A2, unknown.*proved to be a Fokimon/);
  await player.tapPieces("A1");
  await player.tap("All games");
  await expect(player.region("Lessons")).toContainText("Next lesson A found Fokimon");
  await player.tap("Skip");
  await page.reload();
  await expect(player.region("Quest")).toBeVisible();
  await expect(player.region("Lessons")).toBeHidden();
  await player.tap("All lessons");
  await expect(player.button(/^1 One count ?, done$/)).toBeVisible();
});

test("Hint nudges first, and marks a count and the Tokimon but no target", async ({ player }) => {
  await player.open(QUEST_AT_A_LOCK);
  await player.answered(() => player.tap("Hint"));
  await expect(player.button(/this count is used$/).first()).toBeVisible();
  await expect(player.button(/the Tokimon to reach$/)).toHaveCount(1);
  await expect(player.region("Nudge")).not.toContainText("G5");
  await player.tap("Close the nudge");
  await player.answered(() => player.tap("Hint"));
  await player.hasLogged(/load/, "nudge", "hint");
});

test("a reason and the winning line are drawn on the cards", async ({ player, page }) => {
  await player.open(ONU_LEVEL);
  await player.askForHint();
  await expect(player.region("Hint")).toContainText("Y3 loses");
  await expect(player.piece("Y3")).toHaveAccessibleName(/loses$/);
  await expect(page.getByRole("img", { name: "play 2 of the losing line" })).toBeVisible();
  await expect(page.locator(".strip").getByRole("img", { name: "the trouble" })).toBeVisible();
  await player.tap("Next");
  await expect(player.button(/play 1 of the winning line$/)).toBeVisible();
});

test("the link in a lost game's nudge goes all the way back", async ({ player }) => {
  await player.open(`${ONU_LEVEL}\nplay Y3\nplay Y4\nplay G4`);
  await player.answered(() => player.tap("Hint"));
  await player.answered(() => player.tap(player.button("Undo 3 moves").first()));
  await expect(player.piece("Y3")).toHaveAccessibleName("Y3, playable");
  await expect(player.button("Undo")).toBeDisabled();
});

test("Plan mode tries cards, takes them back, and plays the line", async ({ player }) => {
  await player.open(ONU_LEVEL);
  await player.tap("Plan mode");
  await player.tapPieces("G+2", "R4", "G2", "G4");
  await expect(player.button(/^Back to/)).toHaveCount(3);
  await player.answered(() => player.tap("Take back"));
  await expect(player.piece("G4")).toHaveAccessibleName("G4, playable");
  await player.tap("Leave plan");
  await expect(player.piece("G+2")).toBeVisible();
  await expect(player.button("Undo")).toBeDisabled();

  await player.tap("Plan mode");
  await player.tapPieces("G+2", "G2");
  await player.answered(() => player.tap("Play it"));
  await expect(player.region("Plan")).toBeHidden();
  await expect(player.loggedLines.last()).toHaveText("onu> play G2");
  await expect(player.piece("G+2")).toBeHidden();

  await player.type("new hidden");
  await expect(player.button("Plan mode")).toBeHidden();
});

test("a lesson's labels and words fit its board, and it blames no right card", async ({
  player,
  page,
}) => {
  await player.open();
  await player.type("learn waste");
  await expect(page.locator(".tag")).toHaveText(["D2", "D3"]);
  await player.type("learn reveal");
  await player.type("reveal C1");
  await expect(page.locator(".lesson")).toContainText("That answer meets a count of 1");
  await player.type("learn draw-twos");
  await player.tapPieces("B1");
  await expect(player.region("Correction")).toContainText("B1 loses");
  await expect(player.piece("R+2")).toHaveAccessibleName("R+2, playable");
});

test("after a resignation, the review's card begins its winning line", async ({ player }) => {
  await player.open("onu new hard seed=1\nresign");
  await player.tap("Review");
  await expect(player.dialog).toContainText(/resigned, (\S+) still led.*this wins: \1 /);
});

test("the card that closes a lost ONU game names each draw, and the last card", async ({
  player,
}) => {
  await player.open("onu new top=R1 hand=R+2,B3 deck=B1,B2,G1,G3,G4,Y1,Y3,Y4,R4");
  await player.tapPieces("R+2");
  await expect(player.region("Result")).toContainText(
    "R+2 drew B1 and B2. Nothing went, so you drew G1, G3, G4, Y1, Y3, Y4 and R4. R4 matches, but to draw the deck's last card always loses.",
  );
  await expect(player.piece("R4")).toHaveAccessibleName(/the deck's last card, which always loses/);
});
