/** Times the page against its limits, and fails if a median passes one. */

import { execSync } from "node:child_process";
import { existsSync, mkdirSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, expect, type Page } from "@playwright/test";
import { crate, pageFile, workshop } from "../build/paths.ts";
import { ADDRESS, Player, test } from "./player.ts";
import { desktop } from "./playwright.config.ts";

const ROUNDS = 25;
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

/** Opens a fresh game, and times one tap on it. */
async function timeFirstTap(page: Page, [line, target]: readonly string[], seed: number) {
  await page.bringToFront();
  await page.goto(`${ADDRESS}#s=${encodeURIComponent(`${line} seed=${seed}`)}`);
  await expect(page.locator("h1")).toContainText(`seed ${seed}`);
  // A player looks before tapping, and by then the opening has stopped moving.
  await page.waitForFunction(() => document.getAnimations().length === 0);
  return timeTap(page, target);
}

/** The logs after ten years of four puzzles a day, each won in 30 moves, in the page's pieces. */
function tenYears(): { name: string; text: string; stamp: number }[] {
  const LEVELS = ["expert", "easy", "easy", "medium", "medium", "hard", "hard"];
  const logs = { results: [""], "ended-games": [""] };
  const add = (log: string[], fields: object) => {
    const line = `${JSON.stringify(fields)}\n`;
    log.push(log.at(-1).length < 32 << 10 ? log.pop() + line : line);
  };
  for (let ago = 3653; ago > 0; ago -= 1) {
    const at = Date.now() - ago * 24 * 3_600_000;
    const [day, level] = [
      new Date(at).toISOString().slice(0, 10),
      LEVELS[new Date(at).getUTCDay()],
    ];
    const date = Number(day.replaceAll("-", ""));
    for (const [rules, seed] of [
      ["sense", date],
      ["quest", date],
      [null, date],
      ["quest", ago],
    ]) {
      const game = rules ? "toki" : "onu";
      const puzzle = {
        format: 3,
        game,
        level,
        rules,
        seed,
        laid: false,
        creatures: rules && [10, 18],
      };
      const score = {
        won: true,
        moves: 30,
        hints: 0,
        undos: 0,
        spells: 0,
        clean: true,
        flaw: null,
      };
      const script = `${game} new seed=${seed} ${level} ${rules ?? ""}\n${"goto C10\n".repeat(30)}`;
      add(logs.results, { ...puzzle, type: "tried", try: 1 });
      add(logs.results, {
        ...puzzle,
        type: "ended",
        day,
        at,
        ...score,
        seconds: 200,
        strip: "p".repeat(10),
      });
      add(logs["ended-games"], { format: 2, script, try: 1, at, forgotten: false });
    }
  }
  return Object.entries(logs).flatMap(([log, pieces]) =>
    pieces.map((text, place) => ({
      name: `${log}#${`${place}`.padStart(6, "0")}`,
      text,
      stamp: 1,
    })),
  );
}

/** A browser of its own, since a private window keeps its database in memory. */
async function pageOn(texts: object[], launchOptions, folder: string): Promise<Page> {
  const context = await chromium.launchPersistentContext(folder, { ...launchOptions, ...desktop });
  const page = await context.newPage();
  await page.addInitScript(watchFrames);
  await new Player(page, false).open("new seed=99");
  await page.evaluate(async (all) => {
    const opening = indexedDB.open("tokimon");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const transaction = opening.result.transaction("texts", "readwrite");
    for (const text of all) {
      transaction.objectStore("texts").put(text);
    }
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  }, texts);
  await page.reload();
  return page;
}

test("taps and opening, with nothing stored and with ten years", async ({
  launchOptions,
}, info) => {
  test.setTimeout(0);
  const empty = await pageOn([], launchOptions, info.outputPath("empty"));
  const full = await pageOn(tenYears(), launchOptions, info.outputPath("full"));
  for (const [work, tap] of Object.entries(TAPS)) {
    const [first, later] = [[], []];
    for (let seed = 0; seed < ROUNDS; seed += 1) {
      first.push(await timeFirstTap(empty, tap, seed));
      later.push(await timeFirstTap(full, tap, seed));
    }
    judge(work, first, 50, "ms");
    judge(`${work}, with ten years stored`, later, 1.2 * medianOf(first), "ms");
  }
  const openings = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    await full.goto("about:blank");
    await full.waitForTimeout(MS_TO_SETTLE);
    await full.goto(ADDRESS, { waitUntil: "commit" });
    openings.push(await full.evaluate(() => whenDrawn(".today")));
  }
  await expect(full.locator(".home > header")).toContainText(/36\d\d days/);
  judge("Opening, with ten years stored", openings, 1000, "ms");
  await Promise.all([empty, full].map((page) => page.context().close()));
});
