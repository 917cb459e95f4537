/** The keys that work anywhere on the screen, and where the focus goes when it is lost. */

import { useEffect } from "preact/hooks";
import type { GameKind, Layout } from "#engine";
import { moveInHand } from "../onu/Hand.tsx";
import { back, control, tap } from "../play/actions.ts";
import { keyOf } from "../play/keys.ts";
import { isAtTable } from "../play/screen.ts";
import { isConsoleOpen, isLogInTheWay, pencil, plan, replay, table, wait } from "../play/state.ts";
import { cursorOn, moveCursor } from "../toki/cursor.ts";

const LINES: Record<string, string> = { u: "undo", r: "redo", h: "h" };
/** These keys end a move: a step, or a card's place in the hand. */
const MOVES: Record<GameKind, { verb: string; keys: RegExp }> = {
  toki: { verb: "move", keys: /^[wasd]$/ },
  onu: { verb: "play", keys: /^[1-9]$/ },
};
const REPLAY_LINES: Record<string, string> = {
  ArrowLeft: "back",
  u: "back",
  ArrowRight: "next",
  r: "next",
};
const ARROWS: Record<string, { down: number; across: number; step: string }> = {
  ArrowUp: { down: -1, across: 0, step: "w" },
  ArrowLeft: { down: 0, across: -1, step: "a" },
  ArrowDown: { down: 1, across: 0, step: "s" },
  ArrowRight: { down: 0, across: 1, step: "d" },
};
/** The first of these that is on the screen takes a focus that was lost. */
const LANDINGS = [
  "dialog .body",
  ":is(.ending, .replayer) .tool:last-child",
  '.tile[tabindex="0"]',
  '.hand [data-playable="true"]',
  "h1",
];

/** Until then, a ring around the focus would only puzzle. */
let hasUsedKeys = false;

export function useKeys(): void {
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  useEffect(() => {
    // A played card or a closed hint takes the focus away with it.
    const observer = new MutationObserver(() => document.activeElement === document.body && land());
    observer.observe(document.body, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
}

function land(): void {
  const landings = LANDINGS.map((selector) => document.querySelector<HTMLElement>(selector));
  landings.find((landing) => landing)?.focus({ preventScroll: true, focusVisible: hasUsedKeys });
}

function onKey(event: KeyboardEvent): void {
  const key = keyOf(event);
  hasUsedKeys = true;
  if (
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    wait.value ||
    document.querySelector("dialog")
  ) {
    return;
  }
  if (key === "Escape") {
    backOut(event.target instanceof HTMLInputElement && event.target.type !== "range");
  } else if (event.target instanceof HTMLInputElement) {
    return;
  } else if (key === "/") {
    event.preventDefault();
    isConsoleOpen.value = true;
    document.getElementById("command")?.focus();
  } else if (isAtTable.value && table.value) {
    atTheTable(event, key, table.value.layout);
  }
}

function atTheTable(event: KeyboardEvent, key: string, layout: Layout): void {
  const arrow = ARROWS[key];
  const line = lineFor(key, layout.game);
  const step = replay.value && REPLAY_LINES[key];
  if (step) {
    event.preventDefault();
    tap(step);
    return;
  }
  if (key === "p" && table.value?.canPlan) {
    control(plan.value ? "leaveMode" : "beginPlan");
  } else if (key === "p" && layout.game === "toki") {
    control((["firstPencil", "secondPencil"] as const)[pencil.value ?? 0] ?? "leaveMode");
  } else if (line) {
    tap(line);
  } else if (key === "f" && layout.game === "toki") {
    tap(`f ${cursorOn(layout.board)}`);
  }
  if (!arrow) {
    return;
  }
  event.preventDefault();
  if (layout.game === "onu") {
    moveInHand(arrow.down + arrow.across);
  } else if (event.shiftKey) {
    tap(`move ${arrow.step}`);
  } else {
    moveCursor(layout.board, arrow.down, arrow.across);
  }
}

function lineFor(key: string, game: GameKind): string | undefined {
  const { verb, keys } = MOVES[game];
  return keys.test(key) ? `${verb} ${key}` : LINES[key];
}

/** In the command box, it only leaves the box. */
function backOut(isTyping: boolean): void {
  if (isTyping) {
    isConsoleOpen.value = false;
  } else if (isAtTable.value || isLogInTheWay.value) {
    back();
  }
  land();
}
