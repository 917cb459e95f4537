/** The daily habit: days that turn, results that are shared later, and a store that travels. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { crate } from "../build/paths.ts";
import { ADDRESS, NOW, setDate, test } from "./player.ts";

const HOUR = 3_600_000;
const EXPORT = readFileSync(join(crate, "tests/state/export-1.json"), "utf8");

test("a home screen left open overnight offers the new day", async ({ player, context }) => {
  await player.open();
  await expect(player.button(/^Today.*Friday/)).toHaveCount(4);
  await setDate(context, NOW.getTime() + 3 * HOUR);
  await expect(player.button(/^Today.*Saturday/)).toHaveCount(4);
});

test("a daily travels, is won after midnight by double taps, and is shared later", async ({
  player,
  page,
  context,
}) => {
  await player.open("onu daily 2027-01-29");
  const [first, ...rest] = await player.solution("onu daily 2027-01-29");
  await player.tapPieces(first);
  const downloading = page.waitForEvent("download");
  await player.fromMenu(/^Export/);
  const file = await downloading;
  expect(file.suggestedFilename()).toBe("tokimon-2027-01-29.json");
  const buffer = readFileSync(await file.path());

  await setDate(context, NOW.getTime() + 3 * HOUR);
  await player.eraseEverything();
  const choosing = page.waitForEvent("filechooser");
  await player.fromMenu(/^Import/);
  await (await choosing).setFiles({ name: "mine", mimeType: "text/plain", buffer });
  await expect(player.news).toContainText("Imported 0 results and 1 unfinished game from mine.");
  await player.doubleTap(player.button(/^Continue ONU/));
  for (const card of rest) {
    await player.doubleTap(player.piece(card));
  }
  await expect(player.region("Result")).toContainText("0:00A clean win. Daily streak: 1 day.");

  const later = await player.secondTab();
  await later.open();
  await later.fromMenu(/^Calendar/);
  await later.tap(later.button("29 January 2027, hard, ONU clean"));
  await later.tap(later.button("Share", later.dialog));
  await expect(later.dialog).toContainText("A clean win.");
  await later.page.goto(await later.sharedLink());
  await expect(later.news).toContainText("You have played ONU hard");
  await later.tap(later.button("Share", later.region("Result")));
  await expect(later.dialog).toContainText("ONU hard, daily 2027-01-29");
});

test("the time in which the page was closed or hidden is no part of a game's", async ({
  player,
  page,
  context,
}) => {
  const after = (seconds: number) => setDate(context, NOW.getTime() + seconds * 1000);
  await player.open("onu new easy seed=1");
  await player.tapPieces("B1");
  await after(45);
  await page.reload();
  await expect(player.piece("Y1")).toHaveAccessibleName(/playable/);
  await after(47);
  await player.tapPieces("Y1");
  await after(100);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await player.tapPieces("Y4");
  await after(103);
  await player.tapPieces("Y2", "G2");
  await expect(player.region("Result")).toContainText("0 undos, 0:05");
});

test("a finished daily opens from the first screen as it ended", async ({ player }) => {
  await player.open("onu daily 2027-01-29");
  await player.tapPieces(...(await player.solution("onu daily 2027-01-29")));
  await player.type("new");
  const later = await player.secondTab();
  await later.open();
  await later.tap(later.button(/^Today.*Won/));
  await expect(later.region("Result")).toContainText("A clean win.");
  await later.tap(later.button("Review", later.region("Result")));
  await expect(later.dialog).toContainText("Flawless");
});

test("a day of the calendar can be played, and a link goes on where you were", async ({
  player,
  page,
}) => {
  await player.open();
  await player.fromMenu(/^Calendar/);
  await player.tap(player.button("Previous month"));
  await player.tap(player.button(/^7 December 2026/));
  await player.tap(player.button("Play Tokimon"));
  await expect(player.title).toHaveText("Tokimon easy daily 2026-12-07");
  const unknown = player.button(/, unknown/).first();
  await player.answered(() => unknown.click({ button: "right" }));
  await player.type("new classic");
  // As the first release that had links wrote it.
  await page.goto(`${ADDRESS}#s=${encodeURIComponent("toki new seed=20261207 easy nocheat")}`);
  await expect(player.button(/flagged/)).toHaveCount(1);
});

test("an export that the storage cannot hold changes nothing", async ({ player, page }) => {
  const { results, ...rest } = JSON.parse(EXPORT);
  const many = Array.from({ length: 300 }, (_, seed) => ({ ...results.at(-1), seed }));
  await player.open("new easy seed=1\nflag A1");
  const before = await player.stored();
  await player.limitStorage(30_000);
  await player.drop("huge.json", JSON.stringify({ ...rest, results: many }));
  await expect(player.news).toContainText("Nothing was imported: this browser's storage is full");
  await player.drop("cut.json", EXPORT.slice(0, 200));
  await expect(player.news).toContainText("Cannot import cut.json: it is cut short");
  const games = (texts) => Object.entries(texts).filter(([name]) => /^(games|results)/.test(name));
  expect(games(await player.stored())).toEqual(games(before));

  await player.drop("sound.json", EXPORT);
  await expect(player.news).toContainText("Imported 2 results and 1 unfinished game");
  await page.reload();
  await player.fromMenu(/^Stats/);
  await expect(player.dialog.getByRole("row", { name: /ONU easy/ })).toContainText("0:03");
});

test("a card that is left overnight offers today's puzzles", async ({ player, context }) => {
  await player.open("toki daily 2027-01-29");
  await player.type("resign");
  await expect(player.button("Today's Lock")).toBeVisible();
  await setDate(context, NOW.getTime() + 3 * HOUR);
  await player.tap("Today's puzzles");
  await expect(player.button(/^Today.*Saturday.*Play$/)).toHaveCount(4);
});

test("the calendar has a key, and marks a day that is begun", async ({ player }) => {
  await player.open("onu daily 2027-01-28\nnudge");
  await player.type("toki daily 2027-01-28");
  await player.type("resign");
  await player.fromMenu("Calendar");
  await expect(player.dialog.getByRole("listitem")).toHaveText([
    /Clean/,
    /Won/,
    /another day/,
    /Lost/,
    /Begun/,
  ]);
  await player.tap(player.button("28 January 2027, medium, Tokimon lost, ONU begun"));
  await expect(player.dialog.locator(".chosen-day button")).toHaveText([
    "Share",
    "Play Lock",
    "Play Quest",
    "Open Tokimon",
    "Continue ONU",
  ]);
});
