/** Takes the README's pictures: a lock, and a proof on a desktop beside two phones. */

import { resolve } from "node:path";
import type { Browser, BrowserContextOptions } from "@playwright/test";
import { crate } from "../build/paths.ts";
import { LOCK, NOW, Player, test } from "./player.ts";
import { phone } from "./playwright.config.ts";

async function picture(
  browser: Browser,
  options: BrowserContextOptions,
  play: (player: Player) => Promise<void>,
): Promise<string> {
  const page = await browser.newPage({ ...options, reducedMotion: "reduce" });
  await page.clock.setFixedTime(NOW);
  await play(new Player(page, options.hasTouch ?? false));
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

test("docs/lock.png", async ({ browser }) => {
  const page = await browser.newPage({ ...phone, deviceScaleFactor: 2, reducedMotion: "reduce" });
  await new Player(page, true).open(LOCK);
  await page.locator(".field").screenshot({ path: resolve(crate, "docs/lock.png") });
});

test("docs/page.png", async ({ browser, page }) => {
  const home = await picture(browser, phone, (player) => player.open());
  const proof = await picture(
    browser,
    { viewport: { width: 940, height: 640 } },
    async (player) => {
      await player.open("toki daily 2027-01-29");
      await player.type("f H4");
      await player.followHint();
      await player.askForHint();
      await player.page.mouse.click(500, 20);
    },
  );
  const cards = await picture(browser, { ...phone, colorScheme: "dark" }, async (player) => {
    await player.open("onu new seed=16");
    await player.askForHint();
  });
  await page.setViewportSize({ width: 360 + 940 + 360 + 2 * 16, height: 640 });
  const style = "body { display: flex; gap: 16px; margin: 0 } img { border-radius: 20px }";
  await page.setContent(`<style>${style}</style>${home}${proof}${cards}`);
  await page.screenshot({ path: resolve(crate, "docs/page.png"), omitBackground: true });
});
