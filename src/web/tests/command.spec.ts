/** The command box: completion, and history. */

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { type Player, SMALL_BOARD, test } from "./player.ts";

const KEY = "tokimon/history";

const stored = ({ page }: Player) => page.evaluate((key) => localStorage.getItem(key), KEY);

/** Asserts what the box holds after each press of `key`. */
async function expectOn(player: Player, key: string, ...lines: string[]): Promise<void> {
  for (const line of lines) {
    await player.commandBox.press(key);
    await expect(player.commandBox).toHaveValue(line);
  }
}

async function openWithHistory(player: Player, text: string): Promise<void> {
  await player.open();
  await player.page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
  await player.page.reload();
}

test("it takes shorthands, suggestions, and the prompt's own commands", async ({ player }) => {
  await player.open(SMALL_BOARD);
  await player.type("f b2");
  await player.type("u");
  await expect(player.loggedLines).toHaveText([/load/, "toki> flag B2", "toki> undo"]);
  await player.type("hnit");
  await player.tap(player.button("hint", player.news));
  await expect(player.region("Hint")).toBeVisible();
  await player.type("clear");
  await expect(player.loggedLines).toHaveCount(0);
  await player.type("quit");
  await expect(player.title).toHaveText("Tokimon");
});

test("Tab takes the marked choice and goes round, and Shift+Tab goes back", async ({
  player,
  page,
}) => {
  const marked = page.locator('.completions [aria-current="true"]');
  await player.open(SMALL_BOARD);
  await player.commandBox.fill("spe");
  await expect(marked).toHaveText("spell");
  await expectOn(player, "Tab", "spell ");
  await expect(marked).toHaveText("jump");
  await expectOn(player, "Tab", "spell jump ", "spell reveal ", "spell kill ", "spell jump ");
  await expectOn(player, "Tab", "spell reveal ");
  await expect(marked).toHaveText("reveal");
  await expectOn(player, "Shift+Tab", "spell jump ", "spell ");

  await player.commandBox.fill("flag j");
  await expect(marked).toHaveText("J1");
  await expectOn(player, "Tab", ...[1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((at) => `flag J${at} `));
  await expect(marked).toBeInViewport({ ratio: 0.9 });
  await player.commandBox.press("Enter");
  await player.hasLogged(/load/, "flag J10");
});

test("the keyboard can always leave it", async ({ player }) => {
  await player.open(SMALL_BOARD);
  for (const key of ["Escape", "Shift+Tab"]) {
    await player.commandBox.fill("re");
    await expect(player.button("restart")).toBeVisible();
    await player.commandBox.press(key);
    await expect(player.commandBox).not.toBeFocused();
    // Coming back to a half-typed line, Tab passes through.
    await expectOn(player, "Tab", "re");
    await expect(player.commandBox).not.toBeFocused();
    await player.commandBox.clear();
  }
});

test("Down gives back the line that was half typed", async ({ player }) => {
  await player.open(SMALL_BOARD);
  for (const line of ["f b2", "u", "u"]) {
    await player.type(line);
  }
  await player.commandBox.fill("goto A");
  await expectOn(player, "ArrowDown", "goto A");
  await expectOn(player, "ArrowUp", "u", "f b2", "f b2");
  await expectOn(player, "ArrowDown", "u", "goto A", "goto A");
});

test("history outlasts a reload, and two tabs keep each other's", async ({ player, page }) => {
  const other = await player.secondTab();
  await player.open();
  await other.open();
  await player.type("new easy");
  await other.type("onu new");
  await player.type("show");
  await expectOn(player, "ArrowUp", "show", "new easy");
  await page.reload();
  await expectOn(player, "ArrowUp", "show", "onu new", "new easy");
});

test("format 1 of the history still opens, and is what is written", async ({ player }) => {
  const fixture = readFileSync(new URL("history-1.txt", import.meta.url), "utf8");
  await openWithHistory(player, fixture);
  await expectOn(player, "ArrowUp", "onu new easy seed=1 # café", "f b2", "toki daily");
  await player.type("show");
  expect(await stored(player)).toBe(`${fixture}\nshow`);
});

test("stored history is bounded, and damage is passed over", async ({ player }) => {
  const lines = Array.from({ length: 150 }, (_, seed) => `new seed=${seed}`);
  await openWithHistory(player, [...lines, "x".repeat(50_000), "", "\0\u001b[2J"].join("\n"));
  await expectOn(player, "ArrowUp", "new seed=149");
  await player.type(`show # ${"long ".repeat(50)}`);
  await player.type("show");
  expect(await stored(player)).toBe([...lines.slice(51), "show"].join("\n"));
});

test("where storage is blocked, history lasts for the visit", async ({ player }) => {
  await player.blockStorage();
  await player.open();
  await player.type("new easy");
  await expect(player.news).toContainText("storage is blocked");
  await expectOn(player, "ArrowUp", "new easy");
});

test("a phone neither corrects it nor zooms in on it", async ({ player }) => {
  await player.open();
  await expect(player.commandBox).toHaveAttribute("autocorrect", "off");
  await expect(player.commandBox).toHaveAttribute("autocapitalize", "off");
  await expect(player.commandBox).toHaveAttribute("spellcheck", "false");
  // A tablet gets this wide layout, and zooms as a phone does.
  await expect(player.commandBox).toHaveCSS("font-size", "16px");
});

test("a refusal is seen from the foot of the first screen", async ({ player }) => {
  await player.open();
  await player.page.locator(".primer").last().scrollIntoViewIfNeeded();
  await expect(player.title).not.toBeInViewport();
  await player.type("hnit");
  await expect(player.news).toBeInViewport({ ratio: 1 });
});
