/** Playing by tapping, on a phone and on a desktop. */

import { expect } from "@playwright/test";
import { SMALL_BOARD, test } from "./player.ts";

const PANELS = [
  { panel: "Locks", game: "Lock", others: {} },
  { panel: "Quest", game: "Quest", others: {} },
  { panel: "Tokimon Finder", game: "Tokimon", others: { Classic: "classic", Sense: "sense" } },
  { panel: "ONU", game: "ONU", others: { "Hidden deck, the classic game": "hidden" } },
];

for (const { panel, game, others } of PANELS) {
  test(`the first screen starts ${game} at each level, and as it first was`, async ({ player }) => {
    await player.open();
    const levels = { Easy: "easy", Medium: "medium", Hard: "hard", Expert: "expert" };
    for (const [label, setting] of Object.entries({ ...levels, ...others })) {
      await player.startLevel(panel, label);
      await expect(player.title).toContainText(`${game} ${setting} seed`);
      await player.tap("All games");
    }
  });

  test(`today's ${game} is won by following hints, and begins a streak`, async ({ player }) => {
    test.slow();
    await player.open();
    const today = player.button(/^Today's puzzle/, player.region(panel));
    await expect(today).toContainText("Friday, hard");
    await expect(today).toBeInViewport({ ratio: 1 });
    await player.tap(today);
    await expect(player.title).toHaveText(`${game} hard daily 2027-01-29`);
    await player.followHint();

    await player.tap("All games");
    await expect(today).toContainText("Continue");
    await player.tap(today);
    while (!(await player.region("Result").isVisible())) {
      await player.followHint();
    }
    await expect(player.region("Result")).toContainText(/YOU WIN.*Daily streak: 1 day/);

    await player.tap("Stats");
    const day = player.button(`29 January 2027, hard, ${game} won`);
    await expect(day).toHaveAttribute("aria-current", "date");
    await expect(
      player.dialog.getByRole("row", { name: `${game} hard 1 1 0 1 1 -` }),
    ).toBeVisible();
    await player.tap(player.button("Close"));
    await player.tap("All games");
    await expect(today).toContainText("Won");
    await player.tap(today);
    await expect(player.region("Result")).toContainText("YOU WIN");

    await player.type("new easy");
    await player.tap("All games");
    await player.tap(today);
    await expect(player.region("Result")).toContainText("YOU WIN");
    await expect(player.title).toHaveText(`${game} hard daily 2027-01-29`);
  });
}

test("a tap on a cell is a line, and each cell says what it shows", async ({ player }) => {
  await player.open(SMALL_BOARD);
  await expect(player.piece("A1")).toHaveAccessibleName("A1, 1 Fokimon nearby");
  await expect(player.piece("A3")).toHaveAccessibleName("A3, unknown, in reach");
  await expect(player.piece("B3")).toHaveAccessibleName("B3, unknown");
  await player.tapPieces("B3");
  await expect(player.news).toContainText("No route");
  await player.tapPieces("A3");
  await expect(player.piece("A3")).toHaveAccessibleName(
    "A3, 1 Fokimon nearby, Tokimon caught, you are here",
  );
  await expect(player.loggedLines.last()).toHaveText("toki> goto A3");

  await player.tap("Undo");
  await expect(player.piece("A3")).toHaveAccessibleName("A3, unknown, in reach");
  await player.tap("Redo");
  await player.tapPieces("A4");
  await expect(player.region("Result")).toContainText("4 moves, 0 hints, 1 undo");
  await expect(player.piece("J10")).toHaveAccessibleName("J10, Fokimon");
});

test("flags are set by flag mode or by holding, and a met count sweeps", async ({
  player,
  page,
}) => {
  await player.open(SMALL_BOARD);
  await player.tap("Flag mode");
  await player.tapPieces("B2", "J1");
  await expect(player.piece("J1")).toHaveAccessibleName("J1, unknown, flagged");
  await player.tap("Flag mode");

  if (player.hasTouch) {
    const { x = 0, y = 0 } = (await player.piece("J1").boundingBox()) ?? {};
    const finger = await page.context().newCDPSession(page);
    const touchPoints = [{ x: x + 9, y: y + 9 }];
    await player.answered(() =>
      finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints }),
    );
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  } else {
    await player.answered(() => player.piece("J1").click({ button: "right" }));
  }
  await player.tapPieces("A1");
  await expect(player.loggedLines).toHaveText([
    /load/,
    /flag B2/,
    /> flag J1/,
    /unflag J1/,
    /sweep A1/,
  ]);
  await expect(player.piece("B1")).toHaveAccessibleName(/1 Fokimon nearby/);
});

test("the three spells are buttons, and a jump asks where", async ({ player }) => {
  await player.open("toki new sense toki=A3 foki=J10\nstart A1");
  await player.tap("Jump");
  await player.tap("Cancel the spell");
  await expect(player.news).toHaveText("No spell cast.");
  await player.tap("Reveal");
  await expect(player.piece("A3")).toHaveAccessibleName("A3, Tokimon revealed");
  await player.tap("Kill");
  await expect(player.piece("J10")).toHaveAccessibleName("J10, Fokimon killed");
  await expect(player.button("Kill")).toBeDisabled();
  await player.tap("Jump");
  await player.tapPieces("A3");
  await expect(player.region("Result")).toContainText("3 spells");
});

test("a hint steps through its proof on the board, and so does a review", async ({ player }) => {
  await player.open("toki daily 2027-01-29");
  await player.askForHint();
  const hint = player.region("Hint");
  await expect(hint).toContainText(/1 of \d/);
  await expect(player.button(/this count is used$/).first()).toBeVisible();
  await expect(player.button(/the cell to choose$/)).toHaveCount(0);
  while (await player.button("Next").isVisible()) {
    await player.tap("Next");
  }
  const cell = await player.button(/the cell to choose$/).getAttribute("data-cell");
  await expect(hint).toContainText(`Go to ${cell}.`);
  await player.tap(`Go to ${cell}`);
  await expect(player.piece(`${cell}`)).toHaveAccessibleName(/you are here/);

  await player.type("new sense toki=A3,A4 foki=B2,J10");
  await player.tapPieces("A1", "A2", "B2");
  await expect(player.region("Result")).toContainText("A Fokimon was waiting at B2");
  await player.tap("Review");
  await expect(player.region("Review")).toContainText("2 guesses");
  await player.tap("Next");
  await expect(player.piece("A2")).toHaveAccessibleName(/a guess$/);
});

test("resigning asks first, and restart lays the same board", async ({ player }) => {
  await player.open(SMALL_BOARD);
  await player.tap("Resign");
  await player.tap(player.button("Keep playing"));
  await player.tap("Resign");
  await player.tap(player.button("Resign", player.dialog));
  await expect(player.piece("A4")).toHaveAccessibleName("A4, Tokimon not caught");
  await player.tap("Restart");
  await expect(player.piece("A4")).toHaveAccessibleName("A4, unknown, in reach");
  await expect(player.loggedLines).toHaveText([/load/, /resign/, /restart/]);
});

test("a game with a move in it is not restarted by one tap", async ({ player }) => {
  await player.open(SMALL_BOARD);
  await player.tap("Restart");
  await player.tap(player.button("Keep playing"));
  await expect(player.piece("A2")).toHaveAccessibleName(/you are here/);
  await player.tap("Restart");
  await player.tap(player.button("Restart", player.dialog));
  await expect(player.piece("A2")).toHaveAccessibleName("A2, unknown, in reach");
});

test("a start on an empty count points to Explore", async ({ player, page }) => {
  await player.open("toki new sense seed=4\nstart E5");
  await expect(page.locator(".tip")).toContainText("Tap Explore");
  await player.tap("Explore");
  await expect(page.locator(".tip")).toContainText("Numbers count");
});

test("a hint in a lost position offers undo", async ({ player }) => {
  await player.open("onu daily 2026-12-25\nplay Y3");
  await player.followHint();
  await expect(player.loggedLines.last()).toHaveText("onu> undo");
});

test("a tap plays a card, a hint puts odds on them, and a review judges", async ({ player }) => {
  await player.open("onu new seed=16");
  await player.askForHint();
  await expect(player.piece("Y3")).toHaveAccessibleName(/^Y3, playable, wins \d+\.\d\d%$/);
  await player.tapPieces("Y3", "Y1", "Y+2");
  await expect(player.loggedLines.last()).toHaveText("onu> play Y+2");
  await expect(player.region("Result")).toContainText("The deck has run out");
  await player.tap("Review");
  await expect(player.dialog.getByRole("listitem").first()).toContainText(
    /Turn 1: Y3 .* was a mistake/,
  );
});

test("a reload returns to the game, with the moves made since the link", async ({
  player,
  page,
}) => {
  await player.open(SMALL_BOARD);
  await player.tapPieces("A3");
  for (const _ of ["once", "twice"]) {
    await page.reload();
    await expect(player.piece("A3")).toHaveAccessibleName(/you are here/);
  }
  await player.tap("All games");
  await expect(player.region("Unfinished games").getByRole("button")).toHaveCount(1);
  await player.tap(player.button(/^Continue Tokimon sense/));
  await player.tap("Undo");
  await expect(player.piece("A2")).toHaveAccessibleName(/you are here/);
});

test("a desktop has the command box in reach, and a phone keeps it away", async ({ player }) => {
  await player.open();
  await expect(player.commandBox).toBeVisible({ visible: !player.hasTouch });
  await player.startLevel("Tokimon Finder", "Easy");
  await expect(player.piece("A1")).toBeVisible();
  if (player.hasTouch) {
    await expect(player.commandBox).toBeHidden();
    await player.tap("Log and command box");
  }
  await expect(player.commandBox).toBeInViewport();
  await expect(player.page.getByRole("log")).toContainText("toki new easy");
});
