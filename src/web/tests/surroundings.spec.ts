/** The page and the browser that it is in: settings, keeping the storage, and what may be missing. */

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { ADDRESS, ONU_LEVEL, type Player, SMALL_BOARD, test } from "./player.ts";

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

test("the menu sets the length of a long press", async ({ player }) => {
  await player.open(SMALL_BOARD);
  const holdFor = async (ms: number, cell: string) => {
    await player.pause();
    await player.piece(cell).click({ delay: ms });
  };
  await choose(player, "Long press", "short");
  await player.answered(() => holdFor(300, "B2"));
  await expect(player.piece("B2")).toHaveAccessibleName(/flag/);
  await choose(player, "Long press", "long");
  await player.answered(() => holdFor(450, "A3"));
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
  await expect(player.button(/^Today/)).toHaveCount(4);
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
  await expect(page).toHaveTitle("true keydown");
});

test("a translated page goes on changing", async ({ player, page }) => {
  // As Chrome does it.
  const translate = () =>
    page.evaluate(() => {
      for (const element of document.querySelectorAll("main :not(svg *, font)")) {
        for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
          text.replaceWith(
            Object.assign(document.createElement("font"), { textContent: text.data }),
          );
        }
      }
    });
  await player.open(ONU_LEVEL);
  await translate();
  await player.tapPieces("G+2");
  await expect(page.locator("figcaption")).toHaveText(["Deck: 12 cards", "Pile: G+2"]);
  await player.open(SMALL_BOARD);
  await translate();
  await player.tapPieces("A3");
  await expect(page.locator(".tally").first()).toHaveText("1/2 caught");
});

test("a typed nudge or hint is said in a region that a screen reader was watching", async ({
  player,
  page,
}) => {
  await player.open(ONU_LEVEL);
  const watched = await page.locator('[aria-live="polite"]').elementHandles();
  const said = async () => (await Promise.all(watched.map((it) => it.textContent()))).join();
  await player.type("nudge");
  expect(await said()).toContain("You can still win");
  await player.type("hint");
  expect(await said()).toContain("Y3 loses");
});

test("a hint's ring stays bright where the browser forces a dark page", async ({
  player,
  page,
}) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open("new hard seed=3");
  await player.type("nudge");
  const { x, y, height } = await player
    .button(/this count is used$/)
    .first()
    .boundingBox();
  const [red, green, blue] = await player.colourAt(x - 3, y + height / 2);
  expect(Math.min(red, green) - blue).toBeGreaterThan(100);
});

test("an installed iPhone app hands its files to the share sheet", async ({ player, page }) => {
  const shared: string[] = [];
  const answers = ["", "NotAllowedError", "", "AbortError"];
  await page.exposeFunction("answer", (file) => shared.push(file) && answers.shift());
  await page.addInitScript(() => {
    const share = async ({ files: [file] }) => {
      const error = await window.answer(`${file.name}: ${await file.text()}`);
      return error ? Promise.reject(new DOMException("", error)) : undefined;
    };
    Object.assign(navigator, { standalone: true, canShare: () => true, share });
  });
  page.on("download", () => shared.push("a download"));
  await player.open(SMALL_BOARD);
  await player.fromMenu("Save to a file");
  await player.fromMenu(/^Export/);
  await player.tap(player.button("Save or send"));
  await player.fromMenu(/^Export/);
  await expect(player.news).toHaveText("tokimon-2027-01-29.json was not saved or sent.");
  expect(shared).toEqual([
    expect.stringMatching(/^tokimon-2027-01-29\.tks: .*goto A2/s),
    ...Array(3).fill(expect.stringMatching(/^tokimon-2027-01-29\.json: {"tokimon":"export"/)),
  ]);
});

test("it plays in a browser that cannot decode base64 itself", async ({ player, page }) => {
  await player.prepareWorkers("delete Uint8Array.fromBase64;");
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
