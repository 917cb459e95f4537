/** Times the page against its limits, and fails if a median passes one. */

import { statSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { pageFile } from "../build/paths.ts";
import { ADDRESS, test } from "./player.ts";

const ROUNDS = 15;

function judge(work: string, figures: number[], limit: number, unit: string): void {
  const sorted = figures.toSorted((a, b) => a - b);
  const [median = Number.NaN, worst = Number.NaN] = [sorted[sorted.length >> 1], sorted.at(-1)];
  console.log(
    `${work}: ${median.toFixed(0)} ${unit}, at worst ${worst.toFixed(0)}; limit ${limit}`,
  );
  expect.soft(median, work).toBeLessThanOrEqual(limit);
}

/** Runs in the page. Gives the time at which the first frame that has `selector` is drawn. */
function watchFrames(): void {
  const whenDrawn = (selector: string) =>
    new Promise<number>((resolve) => {
      const check = (): void => {
        if (document.querySelector(selector)) {
          // A task queued in a frame runs once that frame is painted.
          setTimeout(() => resolve(performance.now()));
        } else {
          requestAnimationFrame(check);
        }
      };
      requestAnimationFrame(check);
    });
  Object.assign(window, { whenDrawn, playable: whenDrawn(".today") });
}

declare const whenDrawn: (selector: string) => Promise<number>;
declare const playable: Promise<number>;

/** The milliseconds from a click on `target` to the frame that shows its answer. */
function timeTap(page: Page, target: string): Promise<number> {
  return page.evaluate(async (selector) => {
    const entries = document.querySelectorAll(".log > div").length;
    const start = performance.now();
    document.querySelector<HTMLElement>(selector)?.click();
    return (await whenDrawn(`.log > div:nth-child(${entries + 1})`)) - start;
  }, target);
}

test("size", () => judge("The file", [statSync(pageFile).size / 1000], 3000, "kB"));

test("opening", async ({ browser }) => {
  const times = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    const page = await browser.newPage();
    await page.addInitScript(watchFrames);
    await page.goto(ADDRESS);
    times.push(await page.evaluate(() => playable));
    await page.close();
  }
  judge("From opening to the first screen's buttons", times, 500, "ms");
});

const TAPS = {
  "A tap on a cell": ["toki new hard", '.tile[data-ground="near"]'],
  "A tap on a card": ["onu new hard", '.hand [data-playable="true"]'],
} as const;

for (const [work, [line, target]] of Object.entries(TAPS)) {
  test(work, async ({ page }) => {
    await page.addInitScript(watchFrames);
    await page.goto(ADDRESS);
    const times = [];
    for (let seed = 0; seed < ROUNDS; seed += 1) {
      await page.goto(`${ADDRESS}#s=${encodeURIComponent(`${line} seed=${seed}`)}`);
      await expect(page.locator("h1")).toContainText(`seed ${seed}`);
      // A player looks before tapping, and by then the opening has stopped moving.
      await page.waitForFunction(() => document.getAnimations().length === 0);
      times.push(await timeTap(page, target));
    }
    judge(work, times, 50, "ms");
  });
}
