import { expect, type Locator } from "@playwright/test";
import { ENTER, SMALL_BOARD, test } from "./player.ts";

async function tabTo(target: Locator): Promise<void> {
  for (let presses = 0; presses < 40; presses += 1) {
    if (await target.evaluate((element) => element === document.activeElement)) {
      return;
    }
    await target.page().keyboard.press("Tab");
  }
  throw new Error(`Tab never reached ${target}`);
}

test("Tokimon is played by keys alone, and the focus is never lost", async ({ player, page }) => {
  await player.open(SMALL_BOARD);
  await expect(player.piece("A2")).toBeFocused();
  for (const key of ["ArrowDown", "f", "ArrowUp", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect(player.piece("A3")).toHaveAccessibleName(/you are here/);
  for (const key of ["u", "r", "a", "Shift+ArrowRight", "h", "h"]) {
    await page.keyboard.press(key);
  }
  await expect(player.onward("Hint")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(player.piece("A3")).toBeFocused();
  await page.keyboard.press("d");
  await expect(player.loggedLines).toHaveText(
    [
      "load the link",
      "flag B2",
      "goto A3",
      "undo",
      "redo",
      "move a",
      "move d",
      "nudge",
      "hint",
      "move d",
    ].map((line) => `toki> ${line}`),
  );

  await tabTo(player.button("Stats"));
  await page.keyboard.press("Enter");
  await expect(player.dialog).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(player.button("Stats")).toBeFocused();
});

test("ONU is started and won by keys alone", async ({ player, page }) => {
  await player.open();
  await tabTo(player.button(/^Today's puzzle/, player.region("ONU")));
  await page.keyboard.press("Enter");
  await expect(player.button(/, playable$/).first()).toBeFocused();
  while (!(await player.region("Result").isVisible())) {
    await player.answered(() => page.keyboard.press("h"));
    await player.answered(() => page.keyboard.press("h"));
    while (await player.button("Next").isVisible()) {
      await page.keyboard.press("Enter");
      await player.pause();
    }
    await expect(player.button(/^Play /)).toBeFocused();
    await player.answered(() => page.keyboard.press("Enter"));
  }
  await expect(player.region("Result")).toContainText("YOU WIN");
  await expect(player.button("Today's Quest")).toBeFocused();
});

test("closing a hint gives the focus back to the card that had it", async ({ player, page }) => {
  await player.open("onu new seed=16");
  await player.piece("Y1").focus();
  await page.keyboard.press("h");
  await expect(player.onward("Nudge")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(player.piece("Y1")).toBeFocused();
});

test("one Enter too many neither walks nor begins a game", async ({ player, page }) => {
  await player.open("toki new sense toki=A3,J10 foki=B1,J1\nstart A1\ngoto A2\nreveal\nreveal");
  await player.piece("B1").focus();
  await page.keyboard.press("h");
  await page.keyboard.press("h");
  await expect(player.onward("Hint")).toBeFocused();
  await player.inTurn([ENTER, ENTER]);
  await expect(player.loggedLines).toHaveCount(4);
  await expect(player.button(/you are here/)).toBeFocused();

  await player.type("onu new top=R1 hand=R2 deck=G1,G2");
  await player.piece("R2").focus();
  await player.pause();
  await player.inTurn([ENTER, ENTER]);
  await expect(player.region("Result")).toContainText("YOU WIN");
  await expect(player.loggedLines).toHaveCount(6);
});

test("a held key repeats only the arrows, undo and redo", async ({ player, page }) => {
  const hold = async (key: string) => {
    for (const _ of [1, 2, 3]) {
      await page.keyboard.down(key);
      await player.pause();
    }
    await page.keyboard.up(key);
  };
  await player.open("new sense toki=J10 foki=J1\nstart A1\nmove d\nmove d");
  await expect(player.piece("A3")).toBeFocused();
  for (const key of ["d", "ArrowDown", "f", "u", "ArrowRight", "Enter"]) {
    await hold(key);
  }
  await player.hasLogged(/load/, "move d", "flag D4", "undo", "undo", "undo", /A5/);
});

test("the arrows work wherever the focus is, and the cursor follows the player", async ({
  player,
  page,
}) => {
  await player.open(SMALL_BOARD);
  await player.button("Undo").focus();
  await page.keyboard.press("ArrowDown");
  await expect(player.piece("B2")).toBeFocused();
  await page.keyboard.press("a");
  await expect(player.piece("A1")).toBeFocused();

  await player.type("onu new top=R1 hand=B2,R3,R4 deck=G1,G2");
  await player.button("Undo").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(player.piece("R4")).toBeFocused();
});

test("the keys work with Caps Lock, by their place, and more than once", async ({
  player,
  page,
}) => {
  const press = (key: string, code: string) =>
    player.answered(() => page.locator(":focus").dispatchEvent("keydown", { key, code }));
  await player.open(SMALL_BOARD);
  await expect(player.piece("A2")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await press("F", "KeyF");
  await press("а", "KeyF");
  await player.answered(() => page.keyboard.press("ContextMenu"));
  await player.answered(() => page.keyboard.press("ContextMenu"));
  await press("г", "KeyU");
  await player.type("onu new top=R1 hand=B2,R3,R4 deck=G1,G2");
  await player.piece("B2").focus();
  await press("é", "Digit2");
  await player.hasLogged(
    /load/,
    "flag B2",
    "unflag B2",
    "flag B2",
    "unflag B2",
    "undo",
    /new/,
    "play 2",
  );
});
