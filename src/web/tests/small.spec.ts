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

test("Flag is in reach under a nudge, and counts straight after that is closed", async ({
  player,
}) => {
  const flag = player.button("Flag mode");
  await player.open(SMALL_BOARD);
  await player.answered(() => player.tap("Hint"));
  await player.tap(flag);
  await player.tapPieces("B2");
  await expect(player.piece("B2")).toHaveAccessibleName(/flagged/);
  await player.tap("Close the nudge");
  await player.tap(flag);
  await expect(flag).toHaveAttribute("aria-pressed", "false");
});

for (const pixels of [24, 32]) {
  test(`with the browser's text at ${pixels} px, every button is whole`, async ({
    player,
    page,
  }) => {
    const browser = await page.context().newCDPSession(page);
    await browser.send("Page.setFontSizes", { fontSizes: { standard: pixels } });
    await page.emulateMedia({ reducedMotion: "reduce" });
    const look = async (screen: string) => {
      await expect(page.locator("html")).toHaveCSS("font-size", `${pixels}px`);
      // Words may run on under a More button.
      const faults = (await layoutFaults(page)).filter(
        (it) => !/cut by (talk|words|outcome)/.test(it),
      );
      expect.soft(faults, screen).toEqual([]);
    };
    await player.open();
    await look("home");
    for (const line of ["new sense seed=4", "E5", "hint", "daily quest", "resign", "stats"]) {
      await player.type(line);
      await look(line);
    }
  });
}

test("a hand of seven can be tapped on a phone on its side", async ({ player, page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open("onu new top=R1 hand=R2,R3,R+2,Y1,Y2,Y3,Y4 deck=G3,G4,G+2,B1,B2 faceup");
  expect((await player.piece("R2").boundingBox()).width).toBeGreaterThan(40);
  expect(await layoutFaults(page)).toEqual([]);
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
