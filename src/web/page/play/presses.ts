/**
 * One press, one action. Every press passes here first, and is dropped if the player cannot have
 * seen what it would act on: it is the echo of a double press, a held key, behind long work, or
 * older than the screen.
 *
 * All times are those of the events. On a slow phone the page gets round to them much later.
 */

import { computed } from "@preact/signals";
import { keyOf } from "./keys.ts";
import { sheet, slide } from "./layers.ts";
import { isAtTable } from "./screen.ts";
import { lobby, table, wait } from "./state.ts";

const MS_OF_ECHO = 350;
/** How far apart the two taps of a double tap can land. Cells are small, so there it is less. */
const PIXELS_OF_SLIP = { button: 24, cell: 20 };
const REPEATING_KEYS = /^(Arrow.*|Page.*|Tab|u|r)$/;
/** The cells on which a tap means the same, whatever a tap on another has just done. */
const SETTLED_CELLS = `[data-status="playing"] [data-aiming="false"]
  :is(.tile:not([data-ground="far"]), [data-flagging="true"] .tile)`;
/** The buttons that only open a sheet, and stay in place whatever is drawn under them. */
const STEADY_BUTTONS =
  'main > header :is([data-icon="menu"], [data-icon="stats"], [data-icon="help"])';

interface Press {
  time: number;
  control: Element | undefined;
  label: string | null | undefined;
  /** If it was on a cell, those that were settled then. */
  cells: Element[] | undefined;
  /** Whether a second press is at the same place, whatever lies there by then. */
  isThere(event: Event): boolean;
}

let last: Press | undefined;
/** A press that began as an echo stays one, however long it is held. */
let isDropping = false;
/** When and on what the pointer last came down. */
let touch: Pick<Press, "time" | "control"> | undefined;
/** When the screen that is up was first drawn. */
let shownAt = 0;

export function guardPresses(): void {
  const guard = <Type extends keyof WindowEventMap>(
    type: Type,
    isUnseen: (event: WindowEventMap[Type]) => boolean,
  ): void => {
    const listener = (event: WindowEventMap[Type]): void => {
      if (isBehindWork(event) || isUnseen(event)) {
        // A third press is as hasty as the second.
        last = last && isSoonAfter(last, event) ? { ...last, time: event.timeStamp } : last;
        event.preventDefault();
        event.stopImmediatePropagation();
      }
    };
    addEventListener(type, listener, { capture: true });
  };
  guard("pointerdown", (event) => {
    touch = { time: event.timeStamp, control: controlOf(event) };
    isDropping = event.button === 0 && isEcho(event, isOlderThanScreen(event.timeStamp, event));
    return isDropping;
  });
  guard("mousedown", () => isDropping);
  guard("contextmenu", () => isDropping);
  // The page's own click on a file input is no press.
  guard("click", (event) => event.isTrusted && isUnseenClick(event));
  guard("keydown", isUnseenKey);

  const rowsAtHome = computed(() => !isAtTable.value && lobby.value?.unfinished.length);
  const shownTable = computed(() => isAtTable.value && table.value);
  for (const part of [isAtTable, shownTable, sheet, slide, rowsAtHome]) {
    part.subscribe(() => {
      // What changes behind a sheet, as at midnight, does not change what a press on it means.
      if (part !== sheet && sheet.peek()) {
        return;
      }
      shownAt = Number.POSITIVE_INFINITY;
      requestAnimationFrame(() => {
        shownAt = performance.now();
      });
    });
  }
}

function isOlderThanScreen(time: number, press: Event): boolean {
  return time < shownAt && !controlOf(press)?.matches(STEADY_BUTTONS);
}

function isBehindWork(event: Event): boolean {
  // Work that cannot be stopped is the page's own, and may show just as a finger comes down.
  const free = wait.value?.canStop ? ".waiting, input" : `input, ${STEADY_BUTTONS}`;
  const isFree = event.target instanceof Element && event.target.closest(free);
  const isWayOut = event instanceof KeyboardEvent && !actsOnThePage(event);
  const isBehind = wait.value !== undefined && !isFree && !isWayOut;
  isDropping ||= isBehind && event.type === "pointerdown";
  return isBehind;
}

function actsOnThePage({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !(ctrlKey || metaKey || altKey || /^(Escape|Tab|F\d+)$/.test(key));
}

function isUnseenClick(event: MouseEvent): boolean {
  const wasDropping = isDropping;
  isDropping = false;
  // The screen may have changed under a finger that was down.
  const isStale =
    touch !== undefined &&
    isOlderThanScreen(touch.time, event) &&
    touch.control !== controlOf(event);
  if (isByKey(event) ? isEcho(event, false) : wasDropping || isEcho(event, isStale)) {
    return true;
  }
  remember(event, isByKey(event) ? isByKey : nearTo(event));
  return false;
}

function isUnseenKey(event: KeyboardEvent): boolean {
  const key = keyOf(event);
  const isTyping = event.target instanceof HTMLInputElement;
  isDropping = false;
  if (event.repeat) {
    const isStep = event.shiftKey && key.startsWith("Arrow");
    return isTyping
      ? key === "Enter"
      : key === "Escape" || (actsOnThePage(event) && (isStep || !REPEATING_KEYS.test(key)));
  }
  if (isTyping && key === "Enter") {
    remember(event, isByKey);
  } else if (!isTyping && /^\d$/.test(key)) {
    // A digit is a place in the hand, and the hand closes up.
    if (last && isSoonAfter(last, event) && last.isThere(event)) {
      return true;
    }
    remember(event, (next) => next instanceof KeyboardEvent && /^\d$/.test(keyOf(next)));
  } else if (key !== "Enter" && key !== " ") {
    // Those two go on to click. Any other key shows that the player has moved on.
    last = undefined;
  }
  return false;
}

/** A press that `isStale` was made on an earlier screen, and counts only if it still means the same. */
function isEcho(event: Event, isStale: boolean): boolean {
  const control = controlOf(event);
  if (!control || !last || !(isStale || isSoonAfter(last, event))) {
    return isStale && control !== undefined;
  }
  if (control === last.control) {
    return !control.matches('[data-repeats="true"]') || control.textContent !== last.label;
  }
  return !last.cells?.includes(control) && (isStale || last.isThere(event));
}

function remember(event: Event, isThere: Press["isThere"]): void {
  const control = controlOf(event);
  const cells = isCell(control) ? [...document.querySelectorAll(SETTLED_CELLS)] : undefined;
  last = { time: event.timeStamp, control, label: control?.textContent, cells, isThere };
}

function isSoonAfter(press: Press, event: Event): boolean {
  return event.timeStamp - press.time < MS_OF_ECHO;
}

function isCell(control: Element | undefined): boolean {
  return control?.matches(".tile") ?? false;
}

/** A button, or the backdrop that closes a sheet. Text can be pressed as often as one likes. */
function controlOf({ target }: Event): Element | undefined {
  const isBackdrop = target instanceof HTMLDialogElement;
  return (isBackdrop ? target : target instanceof Element && target.closest("button")) || undefined;
}

function isByKey(event: Event): boolean {
  return event.type === "click" && (event as MouseEvent).detail === 0;
}

function nearTo(first: MouseEvent): Press["isThere"] {
  const box =
    first.target instanceof Element && first.target.closest("button")?.getBoundingClientRect();
  return (next) => {
    if (!(next instanceof MouseEvent) || isByKey(next)) {
      return false;
    }
    const { clientX: x, clientY: y } = next;
    const slip = Math.hypot(x - first.clientX, y - first.clientY);
    if (isCell(controlOf(first)) && isCell(controlOf(next))) {
      return slip <= PIXELS_OF_SLIP.cell;
    }
    const isInBox = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    return isInBox || slip <= PIXELS_OF_SLIP.button;
  };
}
