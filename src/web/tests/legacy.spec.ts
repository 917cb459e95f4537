/** What released pages have stored in `localStorage`, and what a tab of theirs writes later. */

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { type Player, test } from "./player.ts";

const fixture = (name: string) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));
const FIRST = fixture("storage-1.json");
const WITH_SESSIONS = fixture("storage-1-with-sessions.json");

const unfinished = (player: Player) => player.region("Unfinished games").getByRole("button");

async function openOn(player: Player, stored): Promise<void> {
  await player.open();
  await player.page.evaluate(({ local, session }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  }, stored);
  await player.page.reload();
}

test("what ed7dc83 stored is taken in, once", async ({ player, page }) => {
  await openOn(player, FIRST);
  await expect(unfinished(player)).toHaveText([
    /Tokimon easy seed 1.*open here/,
    /ONU hidden seed 0 4 cards in hand/,
  ]);
  await page.reload();
  await player.tap("Stats");
  await expect(player.button(/^29 January 2027, hard, Tokimon lost, ONU won$/)).toBeVisible();
  await player.tap(player.button("Close"));
  await player.tap(player.button(/ONU hidden/));
  await player.tapPieces("Y4", "R4", "R2", "B2");
  await expect(player.region("Result")).toContainText("A clean win.");
});

test("what 8dc37ce stored is taken in, and outlasts the clearing of its keys", async ({
  player,
  page,
}) => {
  await openOn(player, WITH_SESSIONS);
  await expect(unfinished(player)).toHaveText([/ONU hidden seed 0/, /Tokimon easy seed 1/]);
  await page.evaluate(() => {
    localStorage.clear();
    localStorage.setItem("tokimon/1/lessons/found", '{"format":1}');
  });
  await page.reload();
  await expect(player.region("Lessons")).toContainText("Flags");
  await expect(unfinished(player)).toHaveCount(2);
  await player.tap("Stats");
  await expect(player.dialog.getByRole("row", { name: "ONU easy 1 1 1 1 1 0:00" })).toBeVisible();
});

test("an old tab's later moves are taken in, and never written over ours", async ({ player }) => {
  const keyOf = (part) => Object.keys(WITH_SESSIONS.local).find((key) => key.includes(part));
  const [cards, board] = [keyOf("-onu.tks"), keyOf("-toki.tks")];
  await openOn(player, WITH_SESSIONS);
  await player.type("toki flag A1");
  await player.type("onu show");
  const old = await player.secondTab();
  await old.open();
  const add = (key: string, text: string) =>
    old.page.evaluate(
      ([key, text]) => localStorage.setItem(key, (localStorage[key] ?? "") + text),
      [key, text],
    );
  const ending = WITH_SESSIONS.local[keyOf("results#00000001")];

  await add(cards, "play Y4\n");
  await add(board, "flag J1\n");
  await add(board, "flag J2\n");
  await add("tokimon/1/results#00000006-old", ending.replace('"seed":1,', '"seed":2,'));
  await expect(player.news).toContainText("played further in another tab");
  await expect(player.piece("R4")).toHaveAccessibleName("R4, playable");
  await expect
    .poll(async () =>
      Object.values(await player.stored())
        .flatMap((text) => text.match(/goto B5\n.*/s) ?? [])
        .sort(),
    )
    .toEqual(["goto B5\nflag A1\n", "goto B5\nflag J1\nflag J2\n"]);
  await player.type("stats");
  await expect(player.dialog.getByRole("row", { name: /^ONU easy 2 2 2/ })).toBeVisible();
});

test("an old tab's move goes on with a game that was only opened here", async ({ player }) => {
  const cards = Object.keys(WITH_SESSIONS.local).find((key) => key.includes("-onu.tks"));
  await openOn(player, WITH_SESSIONS);
  await player.tap(player.button(/^Continue ONU hidden/));
  const old = await player.secondTab();
  await old.open();
  await old.page.evaluate(
    (key) => localStorage.setItem(key, `${localStorage[key]}play Y4\n`),
    cards,
  );
  await expect(player.piece("R4")).toHaveAccessibleName("R4, playable");
  expect(Object.keys(await player.stored()).join()).not.toContain("games/old-");
});
