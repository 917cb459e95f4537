/** What the page keeps, and how it fares when it cannot. */

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import { pageFile } from "../build/paths.ts";
import { Player, SMALL_BOARD, test } from "./player.ts";

const ONE_FROM_A_WIN = "onu new seed=0\nplay Y1\nplay Y4\nplay R4\nplay R2";
/** Nearly every card is in the deck, so no hint has more to search. */
const LONGEST_SEARCH =
  "onu new top=R1 hand=R+2 deck=R2,R3,R4,Y1,Y2,Y3,Y4,Y+2,B1,B2,B3,B4,B+2,G1,G2,G3,G4,G+2";

const warnings = (player: Player) => player.page.locator(".log p", { hasText: "cannot autosave" });

test("format 1 of the storage still opens", async ({ player, page }) => {
  const fixture = JSON.parse(readFileSync(new URL("storage-1.json", import.meta.url), "utf8"));
  await player.open();
  await page.evaluate(({ local, session }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  }, fixture);
  await page.reload();
  await expect(player.region("Unfinished games").getByRole("button")).toHaveText([
    /Tokimon easy seed 1.*open here/,
    /ONU hidden seed 0 4 cards in hand/,
  ]);
  await player.tap("Stats");
  await expect(player.button(/^29 January 2027, hard, Tokimon lost, ONU won$/)).toBeVisible();
  await player.tap(player.button("Close"));
  await player.tap(player.button(/ONU hidden/));
  await player.tapPieces("Y4", "R4", "R2", "B2");
  await expect(player.region("Result")).toContainText("A clean win.");
});

test("two tabs keep each other's games and results", async ({ player }) => {
  const other = await player.secondTab();
  await player.open(ONE_FROM_A_WIN);
  await other.open("onu new seed=16\nplay Y3\nplay Y1");
  await Promise.all([player.tapPieces("B2"), other.tapPieces("Y+2")]);
  await player.type("toki new classic seed=1");
  await other.type("toki new sense seed=2");
  await Promise.all([player.tapPieces("A1"), other.tapPieces("B2")]);

  await player.page.reload();
  await expect(player.title).toHaveText("Tokimon classic seed 1");
  const third = await player.secondTab();
  await third.open();
  await expect(third.region("Unfinished games").getByRole("button")).toHaveCount(2);
  await third.tap("Stats");
  await expect(third.dialog.getByRole("row", { name: /^ONU hidden 2 1 / })).toBeVisible();
});

test("a hint before the first move is still there after going home and back", async ({
  player,
}) => {
  await player.open("onu new easy seed=1");
  await player.answered(() => player.tap("Hint"));
  const other = await player.secondTab();
  await other.open();
  await other.tap(other.button(/^Continue ONU easy/));
  await other.tapPieces("B1", "Y1", "Y4", "Y2", "G2");
  await expect(other.region("Result")).toContainText("1 hint");

  await player.type("daily");
  await player.answered(() => player.tap("Hint"));
  await player.tap("All games");
  await player.tap(player.button(/^Today's puzzle.*Continue/));
  await player.type("resign");
  await expect(player.region("Result")).toContainText("1 hint");
});

test("an idle tab that reloads finds its game as another tab left it", async ({ player, page }) => {
  await player.open("onu new easy seed=1\nplay B1");
  const other = await player.secondTab();
  await other.open();
  await other.tap(other.button(/^Continue ONU easy/));
  await other.tapPieces("Y1", "Y4");
  await page.reload();
  await expect(player.piece("Y2")).toHaveAccessibleName(/playable/);
  await other.tapPieces("Y2", "G2");
  await page.reload();
  await expect(player.region("Result")).toContainText("A clean win.");
  await player.type("saves");
  await expect(player.dialog).toContainText("There are none.");
});

test("two tabs that move in one game at once keep a try each", async ({ player }) => {
  await player.open(SMALL_BOARD);
  const other = await player.secondTab();
  await other.open();
  await other.tap(other.button(/^Continue/));
  await expect(other.piece("A2")).toHaveAccessibleName(/you are here/);
  await Promise.all([player.tapPieces("A3"), other.tapPieces("B1")]);
  const third = await player.secondTab();
  await third.open();
  await expect(third.region("Unfinished games").getByRole("button")).toHaveCount(2);
});

test("a game, or a damaged one, is forgotten only after a question", async ({ player, page }) => {
  await player.open(SMALL_BOARD);
  await page.evaluate(() => localStorage.setItem("tokimon/1/games/torn.tks", "# tokimon {"));
  await page.reload();
  await expect(player.news).toContainText("cannot read games/torn.tks");
  await player.type("saves");
  for (const name of [/^Forget the damaged/, "Forget"]) {
    await player.tap(player.button(name));
    await expect(player.dialog).toContainText("Forget this game?");
    await player.answered(() => player.tap(player.button("Forget")));
  }
  await expect(player.dialog).toHaveText(/There are none\.$/);
});

test("full storage is told of once, and is used again when it has room", async ({
  player,
  page,
}) => {
  await player.open(SMALL_BOARD);
  await player.fillStorage();
  await player.tapPieces("B1");
  await expect(player.news).toContainText("cannot autosave: this browser's storage is full");
  await player.tapPieces("A3", "A2");
  await expect(warnings(player)).toHaveCount(1);

  await page.evaluate(() => localStorage.clear());
  await player.tapPieces("B1");
  await page.reload();
  await expect(player.piece("B1")).toHaveAccessibleName(/you are here/);
});

test("a game too large to store is told of at once", async ({ player }) => {
  await player.open();
  await player.drop(
    "long.tks",
    `${SMALL_BOARD}\n${"move adadadadadadadadadadadadadadadadadadadadadadadadadadadad\n".repeat(90_000)}`,
  );
  await expect(player.news).toContainText("storage is full");
  await player.tapPieces("A3");
  await expect(warnings(player)).toHaveCount(1);
});

test("blocked storage is told of once, and no game is dropped unasked", async ({ player }) => {
  await player.blockStorage();
  await player.open(SMALL_BOARD);
  await expect(player.news).toContainText("storage is blocked");
  await player.tap("All games");
  await player.tap(player.button("Easy").first());
  await expect(player.dialog).toContainText("Drop your unfinished Tokimon game?");
  await player.tap(player.button("Keep playing"));
  await player.tap(player.button(/^Continue/));
  await player.tapPieces("A3", "A4");
  await expect(player.region("Result")).toContainText("YOU WIN");

  // A classic start could lose at once, and leave no game to ask about.
  await player.type("new sense");
  await player.tapPieces("A1");
  await player.drop("cards.tks", ONE_FROM_A_WIN);
  await player.tap(player.button("Drop"));
  await expect(player.title).toHaveText("ONU hidden seed 0");
  await expect(warnings(player)).toHaveCount(1);
});

test("a long search shows its progress, and cancelling it loses nothing", async ({ player }) => {
  await player.open(`${SMALL_BOARD}\ngoto A3\nundo\n${LONGEST_SEARCH}`);
  await player.tap("Hint");
  await expect(player.region("Work in progress")).toContainText(/\d positions/);
  await player.page.keyboard.press("Escape");
  await expect(player.news).toContainText("Cancelled.");
  await player.tapPieces("R+2");
  await player.type("toki redo");
  await expect(player.piece("A3")).toHaveAccessibleName(/Tokimon caught/);
  await player.type("saves");
  await expect(player.dialog.getByRole("listitem")).toHaveCount(2);
});

test("it plays from a static host, and asks it for nothing more", async ({ page }) => {
  const asked: (string | undefined)[] = [];
  const host = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html").end(readFileSync(pageFile));
  });
  await new Promise<void>((resolve) => host.listen(0, "127.0.0.1", resolve));
  const { port } = host.address() as AddressInfo;
  await page.goto(
    `http://127.0.0.1:${port}/games/tokimon.html#s=${encodeURIComponent(ONE_FROM_A_WIN)}`,
  );
  const player = new Player(page, false);
  await expect(player.title).toHaveText("ONU hidden seed 0");
  await player.tapPieces("B2");
  await expect(player.region("Result")).toContainText("YOU WIN");
  host.close();
  expect(asked).toEqual(["/games/tokimon.html"]);
});
