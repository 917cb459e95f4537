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

test("format 2 of the storage still opens", async ({ player, page }) => {
  const fixture = JSON.parse(readFileSync(new URL("storage-2.json", import.meta.url), "utf8"));
  // The database is made as that format made it, and not by today's code.
  await player.open("new seed=1");
  await page.evaluate(async ({ texts, last, local, session }) => {
    indexedDB.deleteDatabase("tokimon");
    const opening = indexedDB.open("tokimon", 2);
    opening.addEventListener("upgradeneeded", () => {
      opening.result.createObjectStore("texts", { keyPath: "name" }).createIndex("stamp", "stamp");
      opening.result.createObjectStore("stamps");
      opening.result.createObjectStore("earlier");
    });
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const transaction = opening.result.transaction(["texts", "stamps"], "readwrite");
    transaction.objectStore("stamps").put(last, "last");
    for (const text of texts) {
      transaction.objectStore("texts").put(text);
    }
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  }, fixture);
  await page.reload();
  await expect(player.title).toContainText("Lesson 2");
  await expect(player.button("Undo")).toBeEnabled();
  await player.type("onu show");
  await expect(player.button(/^Back to/)).toHaveCount(2);
  await player.type("saves");
  await expect(player.dialog.getByRole("listitem")).toHaveCount(3);
  await player.tap(player.button("Close"));
  await player.type("toki daily");
  await expect(player.region("Result")).toContainText("resigned");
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

test("a tab that was closed catches up when it is restored", async ({ player, page }) => {
  await player.open("onu new easy seed=1");
  await page.goto("about:blank");
  const other = await player.secondTab();
  await other.open("onu new easy seed=1");
  await other.tapPieces("B1", "Y1");
  await page.goBack();
  await player.tapPieces("Y4", "Y2", "G2");
  await expect(player.region("Result")).toContainText("A clean win.");
});

test("a tab catches up with the game behind in silence", async ({ player }) => {
  await player.open("onu new easy seed=1\nplay B1");
  await player.type("toki new seed=1");
  const other = await player.secondTab();
  await other.open();
  await other.tap(other.button(/^Continue ONU easy/));
  await other.tapPieces("Y1", "Y4");
  await player.tapPieces("E5");
  await expect(player.log).toContainText("start E5");
  await expect(player.log).not.toContainText("another tab");
  await player.type("onu show");
  await expect(player.piece("Y2")).toHaveAccessibleName(/playable/);
});

test("a tab catches up with another, and says so", async ({ player }) => {
  await player.open("onu new easy seed=1");
  const other = await player.secondTab();
  await other.open("onu new easy seed=1");
  await other.tapPieces("B1", "Y1");
  await expect(player.news).toContainText("played further in another tab");
  await player.tapPieces("Y4");
  await expect(other.piece("Y2")).toHaveAccessibleName(/playable/);
  await other.tapPieces("Y2", "G2");
  await expect(other.region("Result")).toContainText("A clean win.");
  await expect(player.region("Result")).toContainText("A clean win.");
});

test("a tab that has not heard of another's moves takes none on its old board", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => delete window.BroadcastChannel);
  await player.open("onu new easy seed=1\nplay B1");
  const other = await player.secondTab();
  await other.open();
  await other.tap(other.button(/^Continue/));
  await other.tapPieces("Y1", "Y4");
  await player.tapPieces("Y1");
  await expect(player.news).toContainText(/another tab.*Nothing else was done/);
  await other.tapPieces("Y2", "G2");
  await expect(other.region("Result")).toContainText("5 moves");
  await expect(other.region("Result")).toContainText("A clean win.");
});

test("two tries at one puzzle look different, and the question names the one to forget", async ({
  player,
}) => {
  await player.open("new easy seed=1\nflag A1");
  for (const line of ["restart", "flag A1", "flag A2", "saves"]) {
    await player.type(line);
  }
  await expect(player.dialog.getByRole("listitem")).toHaveText([/2 moves/, /1 move,/]);
  await player.tap(player.button("Forget").last());
  await expect(player.dialog).toContainText(/Tokimon easy, seed 1 \(.*1 move, just now\) cannot/);
});

test("a reload returns to a lesson, and so does a search that is cancelled", async ({
  player,
  page,
}) => {
  await player.open(SMALL_BOARD);
  await player.type("learn reveal");
  await player.type("reveal C1");
  await page.reload();
  await expect(player.title).toContainText("Lesson 8");
  await expect(player.news).toHaveText("Welcome back to your lesson.");
  await player.drop("slow.tks", "new expert\n", 100_000);
  await player.cancel();
  await expect(player.piece("C1")).toHaveAccessibleName(/Fokimon revealed/);
  await player.tapPieces("C2");
  await expect(player.region("Result")).toContainText("LESSON DONE");
});

test("erasing offers an export, and leaves nothing in any tab", async ({ player, page }) => {
  await page.addInitScript(() => localStorage.setItem("neighbour", "stays"));
  await player.open(ONE_FROM_A_WIN);
  await player.type("B2");
  await page.evaluate(() => localStorage.setItem("tokimon/1/lessons/flags", '{"format":1}'));
  const other = await player.secondTab();
  await other.open(SMALL_BOARD);
  await player.fromMenu("Erase everything");
  const download = page.waitForEvent("download");
  await player.tap(player.button("Export first"));
  expect(readFileSync(await (await download).path(), "utf8")).toContain('"won":true');
  await expect(player.dialog).toContainText("Exported 1 result");
  await player.tap(player.button("Keep everything"));
  await player.eraseEverything();
  await expect(player.button(/^Learn to play/)).toBeVisible();
  await expect(other.button(/^Learn to play/)).toBeVisible();
  await player.pause();
  expect(await player.stored()).toEqual({});
  expect(await page.evaluate(() => ({ ...localStorage, ...sessionStorage }))).toEqual({
    neighbour: "stays",
  });
});

test("a tab that has not heard of an erasure stores nothing again", async ({ player }) => {
  const deaf = await player.secondTab();
  await deaf.page.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  await deaf.open(SMALL_BOARD);
  await player.open();
  await player.eraseEverything();
  await deaf.type("flag B2");
  expect(await player.stored()).toEqual({});
});

test("a game, or a damaged one, is forgotten only after a question", async ({ player, page }) => {
  await player.open(SMALL_BOARD);
  await page.evaluate(() => localStorage.setItem("tokimon/1/games/torn.tks", "# tokimon {"));
  await page.reload();
  await expect(player.news).toContainText("Cannot read games/torn.tks");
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
  await player.limitStorage(0);
  await player.tapPieces("B1");
  await expect(player.news).toContainText("Cannot autosave: this browser's storage is full");
  await player.tapPieces("A3", "A2");
  await expect(warnings(player)).toHaveCount(1);

  await player.limitStorage(Number.POSITIVE_INFINITY);
  await player.tapPieces("B1");
  await page.reload();
  await expect(player.piece("B1")).toHaveAccessibleName(/you are here/);
});

test("a game too large to store is told of at once", async ({ player }) => {
  await player.open("new seed=1");
  await player.limitStorage(100_000);
  await player.drop(
    "long.tks",
    `${SMALL_BOARD}\n${"move adadadadadadadadadadadadadadadadadadadadadadadadadadadad\n".repeat(2000)}`,
  );
  await expect(player.news).toContainText("storage is full");
  await player.tapPieces("A3");
  await expect(warnings(player)).toHaveCount(1);
  await player.type("new");
  await expect(player.dialog).toContainText("Drop your unfinished Tokimon game?");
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
  // A tap would be dropped while the new worker takes over, but a typed line waits for it.
  await player.type("show");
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

test("a storage that is full can be erased", async ({ player }) => {
  await player.open("onu new easy seed=1\nplay B1");
  // Not even a number fits.
  await player.limitStorage(-1);
  await player.eraseEverything();
  expect(await player.stored()).toEqual({});
});
