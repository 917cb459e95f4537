/** What only a small screen must cope with. `looks.spec.ts` checks that each screen fits one. */

import { expect } from "@playwright/test";
import { layoutFaults } from "./layout.ts";
import { ONU_LEVEL, QUEST_AT_A_LOCK, SMALL_BOARD, test } from "./player.ts";
import { phone } from "./playwright.config.ts";

test.use({ ...phone, viewport: { width: 320, height: 568 } });

test("a hint that cannot fit says so, and each step begins at its top", async ({
  player,
  page,
}) => {
  const words = player.region("Hint").locator(".words");
  await page.setViewportSize({ width: 320, height: 480 });
  await player.open(ONU_LEVEL);
  await player.askForHint();
  expect(await layoutFaults(page)).toContainEqual(expect.stringMatching(/is cut by words/));
  await expect(player.button("More")).toBeVisible();
  while (await player.button("More").isVisible()) {
    await player.tap("More");
    await player.pause();
  }
  await expect(words.locator("span").last()).toBeInViewport();
  await expect(words).not.toHaveJSProperty("scrollTop", 0);
  await player.tap("Next");
  await expect(words).toHaveJSProperty("scrollTop", 0);
});

test("neither the news nor a short hint moves the board", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 375, height: 553 });
  await player.open(QUEST_AT_A_LOCK);
  const before = await player.piece("J10").boundingBox();
  for (const line of ["show", "flag J1", "goto J9", "nudge"]) {
    await player.type(line);
    expect(await player.piece("J10").boundingBox(), line).toEqual(before);
  }
});

test("a tap on Flag counts straight after a nudge is closed", async ({ player, page }) => {
  await player.open(SMALL_BOARD);
  await player.answered(() => player.tap("Hint"));
  await player.pause();
  const presses = ["Close the nudge", "Flag mode"];
  await player.twice(() => player.button(presses.shift()).tap(), 0);
  await expect(player.button("Flag mode")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".walkthrough")).toBeHidden();
});

test("the log gives way to the closing card or a lesson, and keeps the verdict", async ({
  player,
  page,
}) => {
  await player.open(SMALL_BOARD);
  for (const [line, verdict] of [
    ["move dd", "YOU WIN! Every Tokimon is caught."],
    ["undo", undefined],
    ["resign", "YOU LOSE. The game was resigned."],
  ]) {
    await player.tap("Log and command box");
    await player.type(line);
    await expect(player.commandBox).toBeVisible({ visible: !verdict });
    if (verdict) {
      await expect(player.region("Result")).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".log p").last()).toHaveText(verdict);
    } else {
      await player.tap(player.button("Close the log"));
    }
  }
  await player.tap("Log and command box");
  await player.type("goto A1");
  await expect(player.commandBox).toBeVisible();
  await player.type("learn 1");
  await expect(player.commandBox).toBeHidden();
});
