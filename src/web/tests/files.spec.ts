/** Files and links, from friends and from strangers. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { crate, pageFile } from "../build/paths.ts";
import { ADDRESS, type Player, SMALL_BOARD, test } from "./player.ts";

const MARKUP = "<img src=x onerror=alert(1)><b>bold</b>";
/** Each line has to search for a board, and there are hours of them. */
const SLOW_SCRIPT = "new expert\n".repeat(100_000);

async function expectGameUntouched(player: Player): Promise<void> {
  await player.tapPieces("A3");
  await expect(player.piece("A3")).toHaveAccessibleName(/Tokimon caught/);
}

test("`load` picks a file, however it is encoded", async ({ player, page }) => {
  const save = readFileSync(join(crate, "tests/saves/format-1/sense-won.tks"), "utf8");
  const buffer = Buffer.from(`\ufeff${save.replaceAll("\n", "\r\n")}`, "utf16le");
  await player.open();
  const choosing = page.waitForEvent("filechooser");
  await player.commandBox.fill("load");
  await player.commandBox.press("Enter");
  await (await choosing).setFiles({ name: 'my "best" #1.txt', mimeType: "text/plain", buffer });
  await expect(player.news).toContainText("Loaded my _best_ #1.txt.");
  await expect(player.region("Result")).toContainText("YOU WIN");
});

test("a dropped file and a link keep the game that they replace", async ({ player, page }) => {
  await player.open(SMALL_BOARD);
  await player.drop("cards.tks", "onu new seed=0\nplay Y1");
  await expect(player.title).toHaveText("ONU hidden seed 0");
  await page.goto(`${ADDRESS}#s=toki%20daily%202027-01-31`);
  await expect(player.title).toHaveText("Tokimon expert daily 2027-01-31");
  expect(page.url()).toBe(ADDRESS);
  await player.type("saves");
  await expect(player.dialog.getByRole("listitem")).toHaveText([/ONU hidden/, /laid by hand/]);
  await player.tap(player.button(/laid by hand/));
  await expectGameUntouched(player);
});

test("markup in a comment, a name or an error stays text", async ({ player, page }) => {
  await player.open(`# ${MARKUP}\n${SMALL_BOARD}`);
  await player.drop("<i>name.tks", MARKUP);
  await expect(player.news).toContainText("<i>name.tks");
  await player.type(MARKUP);
  await expect(player.loggedLines.last()).toHaveText(`toki> ${MARKUP}`);
  await expect(page.locator("img, .log b, .log i, .news i")).toHaveCount(0);
  await expectGameUntouched(player);
});

const BAD_LINKS = {
  "new%20seed%3D7%E0%A4%A": "is damaged",
  "": "This link holds no game.",
  "new%0Afly%20away": /the link.*2.*fly/,
  "save%20stolen": /the link.*script/,
  "new%0Aexpect%20status%20won": /the link.*2.*won/,
};

for (const [link, complaint] of Object.entries(BAD_LINKS)) {
  test(`the link #s=${link} says what is wrong, and the page opens as usual`, async ({
    player,
    page,
  }) => {
    await page.goto(`${ADDRESS}#s=${link}`);
    await expect(player.log).toContainText(complaint);
    await expect(player.news).toContainText(/link/);
    await expect(player.button(/^Today's puzzle/)).toHaveCount(4);
  });
}

test("a file that is too large, or holds no game, costs nothing", async ({ player }) => {
  await player.open(SMALL_BOARD);
  await player.drop("huge.tks", "#".repeat(1 << 20), 65);
  await expect(player.news).toContainText("larger than the limit of 64 MiB");
  await player.drop("photo.png", "\u0089PNG\r\n\u001a\n\0\0");
  await expect(player.news).toContainText("Cannot open photo.png: it is not a saved game");
  await expectGameUntouched(player);
});

test("a slow file can be cancelled, and a slow link is stopped", async ({ player, page }) => {
  await player.open(SMALL_BOARD);
  await player.drop("slow.tks", SLOW_SCRIPT);
  await expect(player.region("Work in progress")).toContainText("Loading slow.tks");
  await player.cancel();
  await expect(player.news).toHaveText("Cancelled. Your games are as they were.");

  await page.goto(`${ADDRESS}#s=${encodeURIComponent(SLOW_SCRIPT)}`);
  await expect(player.news).toContainText("This link took over 10 seconds", { timeout: 60_000 });
  // A tap would be dropped for as long as the new engine is starting.
  await player.type("show");
  await expectGameUntouched(player);
});

test("the policy forbids every request, and the file holds its notices", async ({
  player,
  page,
}) => {
  await player.open();
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  expect(policy?.replaceAll(/'sha256-[^']+'/g, "HASH").split("; ")).toEqual([
    "default-src 'none'",
    "script-src HASH 'wasm-unsafe-eval'",
    "style-src HASH",
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ]);
  expect(readFileSync(pageFile).length).toBeLessThanOrEqual(3_000_000);
  await player.tap("Menu");
  await player.tap(player.button("Licences"));
  for (const words of [
    "nom v",
    "preact v",
    "comlink v",
    "SIL OPEN FONT LICENSE",
    "Apache License",
  ]) {
    await expect(player.dialog).toContainText(words);
  }
});
