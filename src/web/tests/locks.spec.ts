/** Locks and the pencils, on a phone. */

import { expect } from "@playwright/test";
import { expectToFit } from "./layout.ts";
import { LOCK, type Player, SMALL_BOARD, test } from "./player.ts";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

/** Draws a finger over these cells, and lifts it `slip` pixels right of the last one's middle. */
async function drag(player: Player, cells: string[], slip = 0): Promise<void> {
  await player.pause();
  const browser = await player.page.context().newCDPSession(player.page);
  const points = [];
  for (const cell of cells) {
    const { x, y, width, height } = await player.piece(cell).boundingBox();
    points.push({ x: x + width / 2, y: y + height / 2 });
  }
  points.push({ ...points.at(-1), x: points.at(-1).x + slip });
  for (const [place, point] of points.entries()) {
    const type = place === 0 ? "touchStart" : "touchMove";
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
  }
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("today's four puzzles are in sight, Locks first, and the levels are a tap away", async ({
  player,
  page,
}) => {
  await player.open();
  await expect(page.locator(".puzzle-panel h2")).toHaveText([
    "Locks",
    "Quest",
    "Tokimon Finder",
    "ONU",
  ]);
  await expect(player.button(/^Today/).last()).toBeInViewport({ ratio: 1 });
  await expect(player.button("Expert")).toHaveCount(0);
  await player.tap(player.button("Levels", player.region("Locks")));
  await player.answered(() => player.tap("Expert"));
  await expect(player.title).toContainText("Lock expert");
  await player.tap("All games");
  await expect(player.button(/^Today/).last()).toBeInViewport({ ratio: 1 });
});

test("a newcomer takes the lock lessons as they say, and wins today's lock", async ({
  player,
  page,
}) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  const cast = async (spell: string, cell: string) => {
    await player.answered(() => player.tap(spell));
    await player.tapPieces(cell);
    await expectToFit(player, `${spell} ${cell}`);
  };
  const next = () => player.answered(() => player.tap("Next lesson"));
  await player.open();
  await player.answered(() => player.tap(player.button(/^Today/).first()));
  await player.answered(() => player.tap("Take a short lesson"));
  await player.tapPieces("A3");
  await expect(player.region("Correction")).toContainText("A3 could hide a Fokimon");
  await player.tapPieces("B3", "A4");
  await next();
  await cast("Reveal", "A2");
  await player.answered(() => drag(player, ["A1", "B1", "B2"]));
  await player.tapPieces("B2");
  await next();
  await player.tap("Pencil mode");
  await player.tapPieces("C5", "C5");
  await player.tap("Pencil 2");
  await player.tapPieces("C5");
  await expect(page.locator(".lesson")).toContainText("Each answer opens a way.");
  await player.tap("Done");
  await cast("Reveal", "C5");
  await player.answered(() => drag(player, ["B4", "C4", "C3", "C2", "B2"]));
  await player.answered(() => drag(player, ["A4", "A3", "B3", "B2"]));
  await next();
  await cast("Reveal", "B1");
  await player.tapPieces("A2", "B2");
  await cast("Jump", "D2");
  await cast("Jump", "D1");
  await player.tapPieces("D2");
  await expect(player.region("Result")).toContainText("LESSON DONE");

  await player.tap("All games");
  await player.answered(() => player.tap(player.button(/^Today.*Continue/)));
  while (!(await player.region("Result").isVisible())) {
    await player.followHint();
  }
  await expect(player.region("Result")).toContainText("Daily streak: 1 day.");
});

test("each answer is told apart, and a win shows both ways", async ({ player, page }) => {
  await player.open(`${LOCK}\nreveal A1`);
  await expect(page.locator(".answer")).toHaveText("A1 Fokimon “Safe” comes next");
  const edge = () => page.locator(".meadow").evaluate((it) => getComputedStyle(it).backgroundColor);
  const first = await edge();
  await player.answered(() => drag(player, ["A2", "B2", "C2", "D2", "E2"]));
  await expect(page.locator(".answer")).toHaveText("A1 safe");
  await expect.poll(edge).not.toBe(first);
  await player.tapPieces("A4", "B4", "E2");
  await expect(page.locator(".ways p")).toHaveText(["A1 Fokimon", "A1 safe"]);
  await player.answered(() => player.tap("Review"));
  await player.tap("Next");
  await expect(player.piece("C1")).toHaveAccessibleName(/proved to be a Fokimon/);
});

test("a loss shows its layout, or its refutation, on the board", async ({ player }) => {
  await player.open(LOCK);
  await player.tapPieces("B2");
  await expect(player.piece("C1")).toHaveAccessibleName("C1, Fokimon");
  await player.open(`${LOCK}\nreveal C3`);
  await expect(player.piece("B3")).toHaveAccessibleName("B3, sure to be safe");
  await expect(player.piece("B4")).toHaveAccessibleName("B4, not sure, and bars the way");
});

test("a drag that is given up or goes back walks nowhere else", async ({ player }) => {
  await player.open(`${LOCK}\nreveal A1`);
  await drag(player, ["A2", "B2", "C2"], 70 * 3);
  await drag(player, ["A2", "B2", "A2"]);
  await drag(player, ["A2", "B2", "B3", "B2"]);
  await player.hasLogged("load the link", "goto B2");
});

test("a pencil takes every tap, quick ones too, and lets no move through", async ({
  player,
  page,
}) => {
  await player.open(SMALL_BOARD);
  await player.tap("Pencil mode");
  await player.doubleTap(player.piece("B2"));
  await expect(player.piece("B2")).toHaveAccessibleName(/pencil 1 says fokimon/);
  await player.tap("Pencil 2");
  await player.tapPieces("B2");
  await player.tap("How to play");
  await page.keyboard.press("Escape");
  await expect(player.dialog).toBeHidden();
  await page.keyboard.press("s");
  await expect(player.news).toContainText("Tap Done before you make a move.");
  await page.reload();
  await expect(player.piece("B2")).toHaveAccessibleName(/1 says fokimon, pencil 2 says safe/);
  await player.tap("Pencil mode");
  await player.tapPieces("B2");
  await page.keyboard.press("Escape");
  await player.tapPieces("A3");
  await expect(player.piece("A3")).toHaveAccessibleName(/you are here/);
  await expect(player.piece("B2")).toHaveAccessibleName(/unknown, pencil 2 says safe/);
});

test("a hint on one cell is drawn, after any flag that is proved wrong", async ({ player }) => {
  await player.open("new lock map=~@1~!1~/~1~3~/~~2~~/~~~~3\nflag D3");
  await player.type("hint B3");
  await expect(player.region("Hint")).toContainText("Your flag on D3 is wrong");
  while ((await player.onward("Hint").innerText()) === "Next") {
    await player.tap(player.onward("Hint"));
  }
  await expect(player.onward("Hint")).toHaveText("Go to B3");
});
