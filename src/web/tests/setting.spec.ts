/** A setter's own puzzles and lessons, on a phone. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { crate } from "../build/paths.ts";
import { test } from "./player.ts";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

test("a file of five lessons is played through a reload, with no answer in sight", async ({
  player,
  page,
}) => {
  test.slow();
  const text = readFileSync(join(crate, "tests/data/five-lessons.tks"), "utf8");
  const buffer = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const reveal = async (cell: string) => {
    await player.answered(() => player.tap("Reveal"));
    await player.tapPieces(cell);
  };
  const next = async (title: string) => {
    await player.answered(() => player.tap("Next lesson"));
    await expect(player.title).toContainText(title);
    await expect(player.log).not.toContainText(/foki=|map=|deck=/);
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open();
  await player.fromMenu("Lessons");
  const choosing = page.waitForEvent("filechooser");
  await player.tap(player.button("Open a file of lessons"));
  await (await choosing).setFiles({ name: "class #2", mimeType: "text/plain", buffer });
  await expect(player.title).toHaveText("Lesson 1 of 5 Two doors");
  await reveal("A2");
  await player.tapPieces("B1", "B2", "B2");
  await next("Lesson 2 of 5 A far question");
  await reveal("B2");
  await page.reload();
  await expect(player.title).toContainText("Lesson 2 of 5");
  await player.tapPieces("C4", "D4", "D5", "B5", "C5", "D5");
  await next("Round the corner");
  await reveal("B3");
  await player.tapPieces("C2");
  await next("The last corner");
  await player.answered(() => player.tap("Explore"));
  await player.tapPieces("H10", "J10");
  await expect(player.region("Result")).toContainText("<b>Stay calm</b>, and never `resign`.");
  await expect(player.log.locator("button", { hasText: /resign/i })).toHaveCount(0);
  await next("A bridge");
  await player.tapPieces("R3", "R2", "B2");
  await expect(player.region("Result")).toContainText("That was all.");
  await expect(player.button("Next lesson")).toHaveCount(0);
});

test("a puzzle of your own is graded, and sent before its end by a link that spoils nothing", async ({
  player,
}) => {
  await player.open("new quest toki=C3 foki=B3,C1,E6,G2,H8\nstart A1");
  await player.type("grade");
  await expect(player.dialog).toContainText("Fair, and like easy.");
  await player.tap(player.button("Close"));
  await player.fromMenu("Share this puzzle");
  expect(await player.sharedText()).toMatch(
    /^Tokimon Quest, laid by hand\ntokimon\.html#play=code-1[A-Z2-7]+$/,
  );
  const link = await player.sharedLink();
  await player.tap(player.button("Close"));
  await player.type("onu new easy");
  await player.follow(link.slice(0, -1));
  await expect(player.news).toContainText("This link was cut short, or is damaged.");
  await player.follow(`${link}.`);
  await expect(player.piece("A1")).toHaveAccessibleName(/you are here/);
});
