/** Quests, by tapping. */

import { expect } from "@playwright/test";
import { type Player, QUEST_AT_A_LOCK, test } from "./player.ts";

const targets = (player: Player) =>
  player.page
    .getByRole("button", { name: /, target$/ })
    .evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute("data-cell")).join(" "));

test("today's quest is in sight on the first screen", async ({ player }) => {
  await player.open();
  const today = player.button(/^Today/, player.region("Quest"));
  await expect(today).toBeInViewport();
  await player.answered(() => player.tap(today));
  await expect(player.title).toHaveText("Quest hard daily 2027-01-29");
});

test("a quest is won by taps, with a spell at each lock", async ({ player, page }) => {
  await player.open("new quest medium seed=49");
  const spells = page.getByRole("group", { name: /^Spells/ });
  await expect(player.piece("H6")).toHaveAccessibleName(/nearby, Tokimon to catch$/);
  await expect(spells).toHaveAttribute("data-lit", "false");
  await player.tapPieces("E7", "F7");
  await expect(player.news).toContainText("Locked");
  await expect(spells).toHaveAttribute("data-lit", "true");

  await player.answered(() => player.tap("Kill"));
  await player.tapPieces("G7");
  await expect(spells).toHaveAccessibleName("Spells, 0 left");
  await player.tapPieces("G6");
  await expect(spells).toHaveAccessibleName("Spells, 1 left");
  const flight = await page.locator(".gift").evaluate((gift) => gift.getAttribute("style"));
  expect(flight).toMatch(/--across: .*px; --down: [1-9].*px/);

  await player.tapPieces("E5");
  await player.answered(() => player.tap("Reveal"));
  await player.tapPieces("D5");
  await expect(player.piece("D5")).toHaveAccessibleName("D5, Fokimon revealed");
  await player.tapPieces("E4");
  await player.answered(() => player.tap("Jump"));
  await player.tapPieces("D2");
  await expect(player.region("Result")).toContainText("A clean win.");
});

test("choosing a spell lights just its targets, which a slip or a flag leaves lit", async ({
  player,
}) => {
  await player.open("new quest toki=C1,J10 foki=A2,B1,B2,I9\nstart A1");
  await player.answered(() => player.tap("Jump"));
  await expect.poll(() => targets(player)).toBe("A3 C1");
  await player.answered(() => player.tap("Kill"));
  await expect.poll(() => targets(player)).toBe("A2 B1");
  await player.tapPieces("E5");
  await expect(player.news).toContainText("Tap a Fokimon beside your ground. Those are lit.");
  await player.piece("A2").click({ button: "right" });
  await expect(player.piece("A2")).toHaveAccessibleName(/flagged, target$/);
  await expect.poll(() => targets(player)).toBe("A2 B1");
  await player.answered(() => player.tap("Kill"));
  await expect.poll(() => targets(player)).toBe("");
  await expect(player.page.getByRole("group", { name: "Spells, 1 left" })).toBeVisible();
});

test("a Tokimon that Jump can reach is lit like any other target", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open("new quest toki=C1,J10 foki=A2,B1,B2,I9\nstart A1");
  await player.answered(() => player.tap("Jump"));
  const plateOf = (cell: string) =>
    player.piece(cell).evaluate((tile) => getComputedStyle(tile, "::before").backgroundColor);
  expect(await plateOf("C1")).toBe(await plateOf("A3"));
  expect(await plateOf("C1")).not.toBe(await plateOf("J10"));
});

test("a stranded player is offered the ways out, and the review draws the cast", async ({
  player,
}) => {
  await player.open(QUEST_AT_A_LOCK);
  await player.answered(() => player.tap("Reveal"));
  await player.tapPieces("J10");
  await expect(player.news).toContainText("Stranded");
  await player.answered(() => player.tap("Hint"));
  await player.tap("Close the nudge");
  await expect(player.page.locator(".tip")).toContainText("You are stranded.");
  await player.tap("Resign");
  await player.answered(() => player.tap(player.button("Resign", player.dialog)));
  await player.answered(() => player.tap("Review"));
  const review = player.region("Review");
  await expect(review).toContainText("1 spell wasted.");
  while (!(await review.innerText()).includes("You can then walk")) {
    await player.tap("Next");
  }
  await expect(player.piece("I6")).toHaveAccessibleName(/the Tokimon to reach$/);
  await expect(player.piece("H5")).toHaveAccessibleName(/on the way$/);
});
