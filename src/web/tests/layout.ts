/** What a player would see to be wrong with a screen's layout. */

import { expect, type Page } from "@playwright/test";
import type { Player } from "./player.ts";

/** The other sizes at which a phone's screens must fit. */
const SMALLER = [
  { width: 320, height: 568 },
  { width: 375, height: 553 },
  { width: 568, height: 320 },
];

/** Checks the screen as it is, and on a phone at each smaller size too. */
export async function expectToFit({ page, hasTouch }: Player, screen: string): Promise<void> {
  for (const size of [...(hasTouch ? SMALLER : []), page.viewportSize()]) {
    await page.setViewportSize(size);
    expect.soft(await layoutFaults(page), `${screen} at ${size.width}×${size.height}`).toEqual([]);
  }
}

export async function layoutFaults(page: Page): Promise<string[]> {
  await page.evaluate(settle);
  return [...(await page.evaluate(cutText)), ...(await page.evaluate(hiddenParts))];
}

/** One frame lays the page out, and by the next it has answered to its new size. */
function settle(): Promise<unknown> {
  return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}

/** Runs in the page. Only a sheet, which must say that it has more, and the log may scroll. */
function cutText(): string[] {
  /** A font's box is a little taller than its letters. */
  const SLACK = 2;

  function cuts(frame: Element, line: DOMRect): boolean {
    const { overflow, clipPath } = getComputedStyle(frame);
    if (overflow === "visible" && !frame.matches(".button, .panel, .felt")) {
      return clipPath !== "none";
    }
    const { left, right, top, bottom } = frame.getBoundingClientRect();
    return (
      line.left < left - 1 ||
      line.right > right + 1 ||
      (line.top < top - SLACK && !frame.matches("[data-more-above=true].body")) ||
      (line.bottom > bottom + SLACK && !frame.matches(".sheet:has(.more), .sheet:has(.more) *"))
    );
  }

  const faults: string[] = [];
  const root = document.querySelector("dialog .body") ?? document.querySelector(".app");
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement, textContent: words } = texts.currentNode;
    const holder = parentElement.closest(":not(text-run)");
    const isLaterChoice = holder.matches(".completions *") && holder.offsetTop > 0;
    const isDrawn = holder.checkVisibility({ opacityProperty: true });
    if (!isDrawn || isLaterChoice || holder.closest(".unseen, svg, textarea, .log")) {
      continue;
    }
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    // A space at the end of a line may hang over the edge.
    const lines = [...range.getClientRects()].filter(({ width }) => width > 9);
    for (let frame = holder; root.contains(frame); frame = frame.parentElement) {
      if (lines.some((line) => cuts(frame, line))) {
        faults.push(`"${words.slice(0, 40)}" is cut by ${frame.className}`);
        break;
      }
    }
  }
  return faults;
}

/** Runs in the page. At the table everything is in sight at once, and nothing lies on another. */
function hiddenParts(): string[] {
  const LEAST_BOARD = 220;
  const LEAST_CELL = 20;
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  const faults: string[] = [];
  if (
    scrollWidth > clientWidth ||
    (document.querySelector(".play") && scrollHeight > clientHeight)
  ) {
    faults.push("the page scrolls");
  }
  const shown = (selector: string) =>
    [...document.querySelectorAll(selector)]
      .map((part) => ({
        name: part.className || part.localName,
        box: part.getBoundingClientRect(),
      }))
      .filter(({ box }) => box.width > 0);

  for (const { name, box } of shown(
    ".field, .felt, .play button, .play .panel, .console, .sheet",
  )) {
    if (box.left < 0 || box.top < 0 || box.right > clientWidth || box.bottom > clientHeight) {
      faults.push(`${name} is off the screen`);
    }
  }
  // A lock may have fewer rows than columns, so its shorter side is judged by its cells.
  const sides = [
    ...shown(".field").map(({ box }) => Math.max(box.width, box.height)),
    ...shown(".felt").map(({ box }) => Math.min(box.width, box.height)),
  ];
  for (const side of sides) {
    if (side < LEAST_BOARD) {
      faults.push("the board is too small");
    }
  }
  if (shown(".field .tile").some(({ box }) => Math.min(box.width, box.height) < LEAST_CELL)) {
    faults.push("a cell is too small");
  }
  const neighbours = [
    ".field, .felt, .satchel, .talk, .dock > :not(.scroller)",
    ".field, .felt, .console",
    ".strip ol, .middle .stack, .middle figcaption, .hand button",
  ];
  for (const parts of neighbours.map(shown)) {
    for (const [place, { name, box }] of parts.entries()) {
      for (const { name: other, box: its } of parts.slice(place + 1)) {
        const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
        const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
        if (across > 1 && down > 1) {
          faults.push(`${name} overlaps ${other}`);
        }
      }
    }
  }
  return faults;
}
