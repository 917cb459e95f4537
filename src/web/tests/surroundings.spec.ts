/** The page and the browser that it is in: settings, keeping the storage, and what may be missing. */

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { ADDRESS, type Player, SMALL_BOARD, test } from "./player.ts";

const [DAY, NIGHT] = ["rgb(253, 245, 224)", "rgb(30, 26, 58)"];

async function choose(player: Player, setting: string, choice: string): Promise<void> {
  await player.tap("Menu");
  await player.tap(player.button(choice, player.page.getByRole("group", { name: setting })));
  await player.tap(player.button("Close"));
}

async function answerPersist(page: Page, isGranted: boolean): Promise<string[]> {
  const requests: string[] = [];
  await page.exposeFunction("request", () => requests.push("persist") && isGranted);
  await page.addInitScript(() => {
    navigator.storage.persist = window.request;
  });
  return requests;
}

test("a chosen theme overrides the system's, and outlasts a reload", async ({ player, page }) => {
  const body = page.locator("body");
  await page.emulateMedia({ colorScheme: "dark" });
  await player.open();
  await expect(body).toHaveCSS("background-color", NIGHT);
  await choose(player, "Theme", "light");
  await page.reload();
  await expect(body).toHaveCSS("background-color", DAY);
  await choose(player, "Theme", "automatic");
  await expect(body).toHaveCSS("background-color", NIGHT);
  await expect(page.locator("meta[name=theme-color]")).toHaveAttribute("content", "#14122b");
});

test("the menu sets the length of a long press", async ({ player, page, context }) => {
  await player.open(SMALL_BOARD);
  const holdFor = async (ms: number, cell: string) => {
    await player.pause();
    await player.piece(cell).hover();
    await context.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
    await page.mouse.down();
    await context.clock.runFor(ms);
    await page.mouse.up();
    await context.clock.resume();
  };
  await choose(player, "Long press", "short");
  await player.answered(() => holdFor(300, "B2"));
  await expect(player.piece("B2")).toHaveAccessibleName(/flag/);
  await choose(player, "Long press", "long");
  await player.answered(() => holdFor(700, "A3"));
  await expect(player.piece("A3")).toHaveAccessibleName(/Tokimon caught/);
});

test("stored preferences still open", async ({ player, page }) => {
  const fixture = JSON.parse(readFileSync(new URL("preferences-1.json", import.meta.url), "utf8"));
  const requests = await answerPersist(page, false);
  await page.addInitScript((stored) => Object.assign(localStorage, stored), fixture);
  await player.open();
  await expect(player.button(/^Learn to play/)).toHaveCount(0);
  await player.type("new seed=1");
  await player.type("start A1");
  await player.type("resign");
  await player.tap("Menu");
  await expect(player.dialog.getByRole("button", { pressed: true })).toHaveText(["dark", "long"]);
  expect(requests).toEqual([]);
});

test("the first result asks to be kept, and a refusal brings one offer", async ({
  player,
  page,
}) => {
  const offer = player.region("Keep your results");
  const requests = await answerPersist(page, false);
  await player.open("onu new seed=16\nplay Y3");
  await player.tapPieces("Y1");
  await player.tap("All games");
  await expect(player.region("Unfinished games")).toBeVisible();
  expect(requests).toEqual([]);

  await player.tap(player.button(/seed 16/));
  await player.tapPieces("Y+2");
  await expect.poll(() => requests).toEqual(["persist"]);
  await player.tap("All games");
  const download = page.waitForEvent("download");
  await player.tap(player.button("Export", offer));
  expect(readFileSync(await (await download).path(), "utf8")).toContain('"won":false');

  await player.open();
  await player.pause();
  await expect(offer).toHaveCount(0);
  expect(requests).toEqual(["persist"]);
});

test("where the storage is kept, nothing is offered", async ({ player, page }) => {
  const requests = await answerPersist(page, true);
  await player.open("onu new seed=16");
  await player.tapPieces("Y3", "Y1", "Y+2");
  await expect.poll(() => requests).toEqual(["persist"]);
  await player.tap("All games");
  await expect(player.button(/^Today/)).toHaveCount(3);
  await expect(player.region("Keep your results")).toHaveCount(0);
});

test("the file input is in the document, and is opened within the tap", async ({
  player,
  page,
}) => {
  await player.open();
  await page.evaluate(() => {
    HTMLInputElement.prototype.click = function () {
      document.title = `${this.isConnected} ${window.event?.type}`;
    };
  });
  await player.tap("Menu");
  await player.tap(player.button("Import an export"));
  await expect(page).toHaveTitle("true click");
  await player.commandBox.fill("LOAD game.tks");
  await player.commandBox.press("Enter");
  await expect(page).toHaveTitle("true submit");
});

test("it plays in a browser that cannot decode base64 itself", async ({ player, page }) => {
  await page.addInitScript(() => {
    const { Blob: Real } = window;
    window.Blob = class extends Real {
      constructor(parts, options) {
        super(["delete Uint8Array.fromBase64;", ...parts], options);
      }
    };
  });
  await player.open(SMALL_BOARD);
  expect(await page.workers()[0].evaluate(() => typeof Uint8Array.fromBase64)).toBe("undefined");
});

for (const [missing, words] of [
  ["DecompressionStream", "This browser is too old."],
  ["WebAssembly", "WebAssembly is off"],
]) {
  test(`with no ${missing}, the page says what is wrong`, async ({ page }) => {
    await page.addInitScript((name) => delete window[name], missing);
    await page.goto(ADDRESS);
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page.getByText("Safari 16.4, Firefox 121, Chrome 117")).toBeInViewport();
  });
}

test("with scripts off, the page says so", async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(ADDRESS);
  expect(await page.locator("main").innerText()).toContain("Scripts are off here.");
});
