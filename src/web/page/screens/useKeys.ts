/** The keys that work anywhere on the screen, and where the focus goes when it is lost. */

import { useEffect } from "preact/hooks";
import type { GameKind, Table } from "#engine";
import { cancelQuestion, submit } from "../play/actions.ts";
import { closeOverlay, isConsoleOpen, question, wait } from "../play/state.ts";

const LINES: Record<string, string> = { u: "undo", r: "redo", h: "hint" };
/** These keys end a move: a step, or a card's place in the hand. */
const MOVES: Record<GameKind, { verb: string; keys: RegExp }> = {
  toki: { verb: "move", keys: /^[wasd]$/ },
  onu: { verb: "play", keys: /^[1-9]$/ },
};
/** The first of these that is on the screen takes a focus that was lost. */
const LANDINGS = [
  ".ending .tool:last-child",
  '.tile[tabindex="0"]',
  '.hand [data-playable="true"]',
  "h1",
];

/** Until then, a ring round the focus would only puzzle. */
let hasUsedKeys = false;

export function useKeys(table: Table | undefined): void {
  const game = table?.layout.game;
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event, game);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [game]);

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

function onKey(event: KeyboardEvent, game: GameKind | undefined): void {
  const { key } = event;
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
    backOut();
  } else if (event.target instanceof HTMLInputElement) {
    return;
  } else if (key === "/") {
    event.preventDefault();
    isConsoleOpen.value = true;
    document.getElementById("command")?.focus();
  } else if (game) {
    const line = lineFor(key.toLowerCase(), game);
    if (line) {
      submit(line);
    }
  }
}

function lineFor(key: string, game: GameKind): string | undefined {
  const { verb, keys } = MOVES[game];
  return keys.test(key) ? `${verb} ${key}` : LINES[key];
}

function backOut(): void {
  if (question.value) {
    cancelQuestion();
  }
  closeOverlay();
  isConsoleOpen.value = false;
  land();
}
