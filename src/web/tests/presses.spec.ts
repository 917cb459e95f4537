/** One press, one action: by mouse on the desktop, and by finger on the phone. */

import { expect } from "@playwright/test";
import { ADDRESS, SMALL_BOARD, test } from "./player.ts";

const LINK = "load the link";
const HAND = "onu new top=R1 hand=R2,R3,R4,B4 deck=G1,G2,G3";
/** Its first hint takes seconds. */
const LONG_SEARCH =
  "onu new top=R1 hand=R+2,R2 deck=R3,R4,Y1,Y2,Y3,Y4,Y+2,B1,B2,B3,B4,B+2,G1,G2,G3,G4,G+2";

for (const msApart of [0, 150]) {
  test(`a second tap after ${msApart} ms does not play what has come under it`, async ({
    player,
  }) => {
    await player.open();
    await player.doubleTap(player.button(/^Today/, player.region("Tokimon Finder")), msApart);
    await player.hasLogged("toki daily");
    await player.type("flag A1");
    await player.type(HAND);
    await player.doubleTap(player.piece("R2"), msApart);
    await player.tap("All games");
    await player.doubleTap(player.button(/^Continue Tokimon/), msApart);
    await player.doubleTap(player.button("Kill"), msApart);
    await player.type("resign");
    await player.doubleTap(player.button("Restart"), msApart);
    await player.hasLogged(
      /daily/,
      /flag/,
      /new/,
      "play R2",
      /show/,
      "spell kill",
      "resign",
      "restart",
    );
  });

  test(`a second tap after ${msApart} ms opens no other game`, async ({ player }) => {
    await player.open("new easy seed=1\nflag A1");
    for (const line of ["new seed=2", "flag A1", "new seed=3", "flag A1", "saves"]) {
      await player.type(line);
    }
    await player.doubleTap(player.button(/seed 2/, player.dialog), msApart);
    await expect(player.title).toContainText("seed 2");
    await expect(player.loggedLines).toHaveCount(7);
  });
}

test("a double tap leaves a sheet open, and quick presses elsewhere all count", async ({
  player,
  page,
  hasTouch,
}) => {
  await player.open(SMALL_BOARD);
  await player.doubleTap(player.button("Menu"));
  await expect(player.dialog).toContainText("Calendar");
  await page.keyboard.press("Escape");
  const cells = await Promise.all(
    ["B1", "C1", "D1"].map((cell) => player.piece(cell).boundingBox()),
  );
  for (const { x, y, width, height } of cells) {
    // Just inside one edge, and then just inside the next cell's.
    const at = [x + width / 2, y + (y === cells[0].y ? height - 3 : 3)] as const;
    await (hasTouch ? page.touchscreen.tap(...at) : page.mouse.click(...at));
  }
  await player.doubleTap(player.button("Undo"));
  await player.hasLogged(LINK, "goto B1", "goto C1", "goto D1", "undo", "undo");
});

test("a double tap turns flag mode on, and a third tap is dropped too", async ({
  player,
  page,
}) => {
  await player.open(SMALL_BOARD);
  await player.doubleTap(player.button("Flag mode"));
  await expect(player.button("Flag mode")).toHaveAttribute("aria-pressed", "true");
  await player.button("Kill").focus();
  // The page's clock moves only when it is told to.
  for (const now of [1e9, 1e9 + 200, 1e9 + 400]) {
    await page.evaluate((time) => Object.assign(performance, { now: () => time }) && null, now);
    await page.keyboard.press("Enter");
  }
  await player.hasLogged(LINK, "spell kill");
});

test("a flag on a cell is no answer to a jump, which goes on waiting", async ({ player }) => {
  await player.open(SMALL_BOARD);
  await player.answered(() => player.tap("Jump"));
  await player.piece("B2").click({ delay: 900 });
  await player.hasLogged(LINK, "jump", "flag B2", "jump");
  await expect(player.button("Jump")).toHaveAttribute("aria-pressed", "true");
});

test("a link in a sentence asks before it ends or risks a game", async ({ player, page }) => {
  await player.open(SMALL_BOARD);
  for (const [line, link, question] of [
    ["review", "toki resign|resign", "Resign this game?"],
    ["goto J9", "spell jump J9", "Cast this spell?"],
    ["start B2", "goto B2", "Make this move?"],
    ["retry", "restart", "Start this game again?"],
    ["resgin", "resign", "Resign this game?"],
  ]) {
    await player.type(line);
    await player.tap(player.button(new RegExp(`^(${link})$`), player.news));
    await expect(player.dialog).toContainText(question);
    await page.keyboard.press("Escape");
  }
  await expect(player.loggedLines).toHaveCount(6);
  await player.tap(player.button("resign", player.news));
  await player.tap(player.button("Resign", player.dialog));
  await expect(player.region("Result")).toContainText("resigned");
});

test("a link in help explains, and a suggestion runs the whole line", async ({ player }) => {
  await player.open(SMALL_BOARD);
  await player.type("help");
  await player.tap(player.button("resign", player.dialog));
  await expect(player.dialog).toContainText("Loses the game now");
  await player.answered(() => player.tap(player.button("start F5", player.dialog)));
  await player.tap(player.button("Close"));
  await player.page.keyboard.press("Escape");
  await player.type("onu dialy");
  await player.tap(player.button("daily", player.news));
  await expect(player.title).toHaveText("ONU hard daily 2027-01-29");
  await player.hasLogged(LINK, "help", "help resign", "help start", "onu dialy", "onu daily");
});

test("a refusal after a tap speaks of taps", async ({ player }) => {
  await player.open(SMALL_BOARD);
  await player.tapPieces("J9");
  await expect(player.news).toContainText("Tap a bright cell");
  await expect(player.news.getByRole("button")).toHaveCount(0);
  await player.type(HAND);
  await player.tapPieces("B4");
  await expect(player.news).toContainText("Tap a raised card.");
});

test("while the engine thinks, nothing but Cancel takes a press", async ({ player, page }) => {
  await player.open(LONG_SEARCH);
  const { x, y, width, height } = await player.piece("R2").boundingBox();
  await page.keyboard.press("h");
  await page.keyboard.press("2");
  await expect(player.region("Work in progress")).toBeVisible();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(player.region("Nudge")).toBeVisible({ timeout: 90_000 });
  await player.hasLogged(LINK, "nudge");
});

test("Back closes a sheet first, and steps over one that was closed", async ({
  player,
  page,
  hasTouch,
}) => {
  await player.open();
  await player.tap("Stats");
  await expect(player.dialog).toBeVisible();
  await page.goBack();
  await expect(player.dialog).toBeHidden();
  expect(page.url()).toBe(ADDRESS);

  await player.type("daily");
  await player.tap("Menu");
  await page.goBack();
  await expect(player.dialog).toBeHidden();
  await expect(player.title).toContainText("daily");
  if (hasTouch) {
    await player.tap("Log and command box");
    await page.goBack();
    await expect(player.commandBox).toBeHidden();
  }
  await player.tap("Menu");
  await player.tap(player.button("Close"));
  await page.goBack();
  await expect(player.title).toHaveText("Tokimon");
});

test("an address that ends in something other than a link is no trap", async ({ player, page }) => {
  await page.goto(`${ADDRESS}#top`);
  await player.tap(player.button(/^Today/).first());
  await player.tap("All games");
  await expect(player.title).toHaveText("Tokimon");
});

test("a drag that begins in a sheet does not close it", async ({ player, page }) => {
  await player.open("onu new seed=1\nresign");
  await player.tap("Share");
  await player.pause();
  await page.getByRole("textbox", { name: "Text to share" }).hover();
  await page.mouse.down();
  await page.mouse.move(2, 2);
  await page.mouse.up();
  await player.pause();
  await expect(player.dialog).toBeVisible();
  await page.mouse.click(2, 2);
  await expect(player.dialog).toBeHidden();
});

test("a long press flags, sweeps where no flag can go, and takes one finger", async ({
  player,
  page,
  context,
}) => {
  await player.open(SMALL_BOARD);
  const screen = await context.newCDPSession(page);
  const hold = async (...cells: string[]) => {
    const boxes = await Promise.all(cells.map((cell) => player.piece(cell).boundingBox()));
    const touchPoints = boxes.map(({ x, y }, id) => ({ x: x + 9, y: y + 9, id }));
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await page.waitForTimeout(900);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await player.pause();
  };
  await hold("E4", "E8");
  await hold("B2");
  await hold("A1");
  await player.hasLogged(LINK, "flag B2", "sweep A1");
});

test("flagging a cell that a proof names leaves the proof open", async ({ player }) => {
  await player.open("new hard seed=1135126429");
  await player.askForHint();
  const words = await player.region("Hint").innerText();
  const named = player.button(/unknown.*proved/).first();
  await player.answered(() => named.click({ button: "right" }));
  await expect(player.button(/flagged.*proved/)).toBeVisible();
  expect(await player.region("Hint").innerText()).toBe(words);
});

test("a menu that is opened before the engine is up stays open", async ({ player, page }) => {
  await page.addInitScript(() => {
    // With anything stored, the puzzles are drawn only once the engine has answered.
    localStorage.setItem("tokimon/1/lessons/one-count", '{"format":1}');
    const post = Worker.prototype.postMessage;
    const released = new Promise((release) => Object.assign(window, { release }));
    Worker.prototype.postMessage = function (...message) {
      released.then(() => post.apply(this, message));
    };
  });
  await page.goto(ADDRESS);
  await player.tap("Menu");
  await expect(player.dialog).toBeVisible();
  await expect(page.locator(".puzzle-panel")).toHaveCount(0);
  await page.evaluate(() => window.release());
  await expect(page.locator(".puzzle-panel").first()).toBeVisible();
  await expect(player.dialog).toContainText("Calendar");
});
