/** What the page does unasked, such as opening or seeing the date change, costs no press. */

import { expect } from "@playwright/test";
import { ADDRESS, NOW, SMALL_BOARD, setDate, test } from "./player.ts";

/** The engine hears of no call of this name until `window.release()`. */
function holdCalls(name: string): void {
  const post = Worker.prototype.postMessage;
  const released = new Promise((release) => Object.assign(window, { release }));
  Worker.prototype.postMessage = function (...message) {
    const send = () => post.apply(this, message);
    message[0].path?.[0] === name ? released.then(send) : send();
  };
}

const release = (page) => page.evaluate(() => window.release());

test("a menu that is opened before the engine is up stays open", async ({ player, page }) => {
  // With anything stored, the puzzles are drawn only once the engine has answered.
  await page.addInitScript(() => localStorage.setItem("tokimon/has-stored", "yes"));
  await page.addInitScript(holdCalls, "start");
  await page.goto(ADDRESS);
  await player.tap("Menu");
  await expect(player.dialog).toBeVisible();
  await expect(page.locator(".puzzle-panel")).toHaveCount(0);
  await release(page);
  await expect(page.locator(".puzzle-panel").first()).toBeVisible();
  await expect(player.dialog).toContainText("Calendar");
});

for (const [name, words] of [
  ["Menu", "Calendar"],
  ["Stats", "Stats"],
]) {
  test(`a press on ${name} counts, though the first screen fills in under it`, async ({
    player,
    context,
    page,
  }) => {
    await page.addInitScript(() => localStorage.setItem("tokimon/has-stored", "yes"));
    await page.addInitScript(holdCalls, "open");
    await page.goto(ADDRESS);
    await expect(player.region("Work in progress")).toContainText("Opening");
    const touched = Date.now() / 1000;
    await release(page);
    await expect(player.region("ONU")).toBeVisible();
    await player.pressOn(player.button(name))(await context.newCDPSession(page), touched);
    await expect(player.dialog).toContainText(words);
  });

  test(`a press on ${name} counts while the page is opening`, async ({ player, page }) => {
    await page.addInitScript(holdCalls, "open");
    await page.goto(ADDRESS);
    await expect(player.region("Work in progress")).toContainText("Opening");
    await player.button(name).click();
    await release(page);
    await expect(player.dialog).toContainText(words);
  });
}

test("a press on the table counts, though the first screen's list changes unseen", async ({
  player,
  context,
  page,
}) => {
  await player.open(`${SMALL_BOARD}\ngoto A3`);
  // The first result makes the page ask for that list.
  await page.evaluate(holdCalls, "lobby");
  await player.button(/^A4,/).click();
  await expect(player.region("Result")).toBeVisible();
  await player.pause();
  const touched = Date.now() / 1000;
  await release(page);
  await player.pause();
  await player.pressOn(player.button("Share"))(await context.newCDPSession(page), touched);
  await expect(player.dialog).toContainText("Share");
});

for (const [what, script] of [
  ["a game", SMALL_BOARD],
  ["a closing card", `${SMALL_BOARD}\nresign`],
]) {
  test(`a press on a sheet counts, though midnight passes over ${what} behind it`, async ({
    player,
    context,
    page,
  }) => {
    await player.open(script);
    await player.fromMenu("Erase everything");
    await player.pause();
    const touched = Date.now() / 1000;
    await setDate(context, NOW.getTime() + 24 * 3600 * 1000);
    await page.waitForTimeout(2000);
    await player.pressOn(player.button("Keep everything"))(
      await context.newCDPSession(page),
      touched,
    );
    await expect(player.dialog).toBeHidden();
  });
}
