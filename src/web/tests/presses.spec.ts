/** One press, one action: by mouse on the desktop, and by finger on the phone. */

import { expect } from "@playwright/test";
import { ADDRESS, ENTER, ONU_LEVEL, SMALL_BOARD, test } from "./player.ts";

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
    await player.doubleTap(player.button(/^Today/, player.region("Tokimon Finder")), { msApart });
    await player.hasLogged("toki daily");
    await player.type("flag A1");
    await player.type(HAND);
    await player.doubleTap(player.piece("R2"), { msApart });
    await player.tap("All games");
    await player.doubleTap(player.button(/^Continue Tokimon/), { msApart });
    await player.doubleTap(player.button("Kill"), { msApart });
    await player.type("resign");
    await player.doubleTap(player.button("Restart"), { msApart });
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
    await player.doubleTap(player.button(/seed 2/, player.dialog), { msApart });
    await expect(player.title).toContainText("seed 2");
    await expect(player.loggedLines).toHaveCount(7);
  });
}

test("on a slow phone, a double tap that slips acts once", async ({ player, page }) => {
  const slipping = { msApart: 150, slip: 6 };
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open();
  await player.throttle();
  await player.doubleTap(player.button(/^Today/, player.region("Quest")), slipping);
  await player.doubleTap(player.button("Kill"), slipping);
  await expect(player.button("Kill")).toHaveAttribute("aria-pressed", "true");
  await player.type(ONU_LEVEL);
  await player.doubleTap(player.piece("G+2"), slipping);
  await player.hasLogged("daily quest", "kill", /new/, "play G+2");
});

test("a press that was made before the screen changed does nothing on the new one", async ({
  player,
}) => {
  await player.open();
  const today = player.pressOn(player.button(/^Today/, player.region("Tokimon Finder")));
  // It is too late and too far to be an echo, and the page hears of it only once the board is up.
  const impatient = async (browser, time) => {
    await player.page.waitForTimeout(1000);
    await player.answered(() => today(browser, time + 0.4));
    await player.pressOn(player.button(/in reach$/).first())(browser, time + 0.9);
  };
  await player.inTurn([impatient]);
  await player.hasLogged("toki daily");
});

test("a second tap that slips onto a cell which the first brought into reach does nothing", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await player.open("new quest easy seed=968168269");
  await expect(player.piece("D5")).toHaveAccessibleName("D5, unknown");
  await player.doubleTap(player.piece("D6"), { slip: -14 });
  await expect(player.piece("D5")).toHaveAccessibleName(/in reach/);
  await player.hasLogged(LINK, "goto D6");

  // Nor does one that slips off the target of a spell, onto a cell that was in reach all along.
  await player.open("new quest toki=J10 foki=A3,B2\nstart A1\ngoto A2");
  await player.answered(() => player.tap("Reveal"));
  await player.doubleTap(player.piece("A4"), { slip: -14 });
  await expect(player.loggedLines.last()).toHaveText(/reveal A4/);
});

test("Take back and a hint's Next act once for a double tap", async ({ player }) => {
  await player.open(ONU_LEVEL);
  await player.type("try G+2 G2 G4");
  await player.doubleTap(player.button("Take back"));
  await expect(player.button(/^Back to/)).toHaveCount(2);
  await player.type("daily quest");
  await player.askForHint();
  await player.doubleTap(player.button("Next"));
  await expect(player.region("Hint")).toContainText("2 of 3");
});

test("a long press goes by when the finger lifted, and buzzes", async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.vibrate = () => !!Object.assign(document, { title: "buzz" });
  });
  await player.open(SMALL_BOARD);
  await player.tapPieces("B1");
  await player.pause();
  const { x, y } = await player.piece("B2").boundingBox();
  const browser = await page.context().newCDPSession(page);
  // A busy page hears of both ends of the press at once.
  await page.waitForTimeout(500);
  for (const [type, ago] of [
    ["mousePressed", 0.45],
    ["mouseReleased", 0],
  ] as const) {
    const at = { x: x + 20, y: y + 20, timestamp: Date.now() / 1000 - ago };
    await browser.send("Input.dispatchMouseEvent", { type, ...at, button: "left", clickCount: 1 });
  }
  await player.hasLogged(LINK, "goto B1", "flag B2");
  await expect(page).toHaveTitle("buzz");
});

test("a double tap leaves a sheet open, and quick presses elsewhere all count", async ({
  player,
  page,
}) => {
  await player.open(SMALL_BOARD);
  await player.doubleTap(player.button("Menu"));
  await expect(player.dialog).toContainText("Calendar");
  await page.keyboard.press("Escape");
  const edgeOf = async (cell: string, across: number) => {
    const { x, y, width, height } = await player.piece(cell).boundingBox();
    return player.pressAt(x + width * across, y + height / 2);
  };
  // All three were in reach from the start, though each tap lands just by the last.
  await player.inTurn([await edgeOf("B1", 0.5), await edgeOf("A1", 0.9), await edgeOf("A2", 0.1)]);
  await player.doubleTap(player.button("Undo"));
  await player.hasLogged(LINK, "goto B1", "goto A1", "goto A2", "undo", "undo");
});

test("a double tap turns flag mode on, and a third tap is dropped too", async ({ player }) => {
  await player.open(SMALL_BOARD);
  await player.doubleTap(player.button("Flag mode"));
  await expect(player.button("Flag mode")).toHaveAttribute("aria-pressed", "true");
  await player.button("Kill").focus();
  await player.inTurn([ENTER, ENTER, ENTER], 200);
  await player.hasLogged(LINK, "spell kill");
});

test("a flag on a cell is no answer to a jump, which goes on waiting", async ({ player }) => {
  await player.open(SMALL_BOARD);
  await player.answered(() => player.tap("Jump"));
  await player.piece("B2").click({ delay: 900 });
  await player.hasLogged(LINK, "jump", "flag B2");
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

test("Back returns to the sheet that was under the last", async ({ player, page }) => {
  const title = player.dialog.getByRole("heading", { level: 2 });
  await player.open("toki daily 2027-01-29");
  await player.type("resign");
  await player.fromMenu("Calendar");
  await player.tap(player.button(/^29 January/));
  await player.tap(player.button("Share", player.dialog));
  await expect(title).toHaveText("Share");
  await page.goBack();
  await expect(player.button("Open Tokimon")).toBeVisible();
  await page.goBack();
  await expect(title).toHaveText("Menu");
  await page.goBack();
  await expect(player.dialog).toBeHidden();
  await expect(player.title).toContainText("daily");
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

test("a press that is dragged to another cell does nothing there", async ({ player, page }) => {
  await player.open("new classic toki=J10 foki=A2\nstart A1");
  await player.pause();
  await player.piece("B1").hover();
  await page.mouse.down();
  await player.piece("A2").hover();
  await page.waitForTimeout(600);
  await page.mouse.up();
  await player.tapPieces("B1");
  await player.hasLogged(LINK, "goto B1");
});
