/** Times the page against its limits, and fails if a median passes one. */

import { execSync } from "node:child_process";
import { existsSync, mkdirSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, expect, type Page } from "@playwright/test";
import { crate, pageFile, workshop } from "../build/paths.ts";
import { ADDRESS, test } from "./player.ts";

const ROUNDS = 15;
/** The release whose page is the yardstick for opening. */
const YARDSTICK = "ed7dc83";
/** A browser is busy with a new window for a while, and that is not the page's doing. */
const MS_TO_SETTLE = 1000;

const medianOf = (figures: number[]) => figures.toSorted((a, b) => a - b)[figures.length >> 1];

function judge(work: string, figures: number[], limit: number, unit: string): void {
  const [median, worst] = [medianOf(figures), Math.max(...figures)];
  console.log(
    `${work}: ${median.toFixed(0)} ${unit}, at worst ${worst.toFixed(0)}; limit ${limit.toFixed(0)}`,
  );
  expect.soft(median, work).toBeLessThanOrEqual(limit);
}

/** Builds it from git, once. */
function yardstickAddress(): string {
  const folder = resolve(workshop, YARDSTICK);
  const file = resolve(folder, "target/tokimon.html");
  if (!existsSync(file)) {
    mkdirSync(folder, { recursive: true });
    execSync("tar -x", {
      cwd: folder,
      input: execSync(`git archive ${YARDSTICK}`, { cwd: crate, maxBuffer: Infinity }),
    });
    execSync("npm --prefix src/web run page", { cwd: folder, stdio: "inherit" });
  }
  return pathToFileURL(file).href;
}

/** Runs in the page. Gives the time at which the first frame that has `selector` is drawn. */
function watchFrames(): void {
  const whenDrawn = (selector: string) =>
    new Promise<number>((resolve) => {
      const check = (): void => {
        if (document.querySelector(selector)) {
          // It runs once that frame is painted, and ahead of other waiting work, as a tap would.
          scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" });
        } else {
          requestAnimationFrame(check);
        }
      };
      requestAnimationFrame(check);
    });
  Object.assign(window, { whenDrawn });
}

declare const whenDrawn: (selector: string) => Promise<number>;

/** Runs in the page. Taps today's puzzle as soon as it is drawn, and gives the time of both. */
function playAtOnce(): void {
  const play = async (screen: number) => {
    document.querySelector<HTMLElement>(".today").click();
    return { screen, board: await whenDrawn(".tile") };
  };
  Object.assign(window, { opening: whenDrawn(".today").then(play) });
}

async function timeOpening(browser: Browser, address: string) {
  const page = await browser.newPage();
  await page.addInitScript(`(${watchFrames})(); (${playAtOnce})()`);
  await page.waitForTimeout(MS_TO_SETTLE);
  await page.goto(address);
  const times = await page.evaluate(() => window.opening);
  await page.close();
  return times;
}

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
  test.setTimeout(0);
  const yardstick = yardstickAddress();
  const [before, now] = [[], []];
  for (let round = 0; round < ROUNDS; round += 1) {
    before.push(await timeOpening(browser, yardstick));
    now.push(await timeOpening(browser, ADDRESS));
  }
  for (const [stage, work, share] of [
    ["screen", "From opening to the first screen's buttons", 0.5],
    ["board", "To the board, if one is tapped at once", 1],
  ] as const) {
    const timesOf = (openings) => openings.map((opening) => opening[stage]);
    const then = medianOf(timesOf(before));
    judge(`${work} (${YARDSTICK}: ${then.toFixed(0)} ms)`, timesOf(now), share * then, "ms");
  }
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
