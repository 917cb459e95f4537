/**
 * One press, one action. Every press passes here first, and is dropped if the player cannot have
 * seen what it would act on: it is the echo of a double press, a held key, or behind long work.
 */

import { keyOf } from "./keys.ts";
import { wait } from "./state.ts";

const MS_OF_ECHO = 350;
/** How far apart the two taps of a double tap can land. */
const PIXELS_OF_SLIP = 24;
const REPEATING_KEYS = /^(Arrow.*|Page.*|Tab|u|r)$/;

interface Press {
  time: number;
  control: Element | undefined;
  label: string | null | undefined;
  /** Whether a second press is at the same place, whatever lies there by then. */
  isThere(event: Event): boolean;
}

let last: Press | undefined;
/** A press that began as an echo stays one, however long it is held. */
let isDropping = false;

export function guardPresses(): void {
  const guard = <Type extends keyof WindowEventMap>(
    type: Type,
    isUnseen: (event: WindowEventMap[Type]) => boolean,
  ): void => {
    const listener = (event: WindowEventMap[Type]): void => {
      if (isBehindWork(event) || isUnseen(event)) {
        // A third press is as hasty as the second.
        last = isRecent(last) ? { ...last, time: performance.now() } : last;
        event.preventDefault();
        event.stopImmediatePropagation();
      }
    };
    addEventListener(type, listener, { capture: true });
  };
  guard("pointerdown", (event) => {
    isDropping = event.button === 0 && isEcho(event);
    return isDropping;
  });
  guard("mousedown", () => isDropping);
  guard("contextmenu", () => isDropping);
  // The page's own click on a file input is no press.
  guard("click", (event) => event.isTrusted && isUnseenClick(event));
  guard("keydown", isUnseenKey);
}

function isBehindWork(event: Event): boolean {
  const isFree = event.target instanceof Element && event.target.closest(".waiting, input");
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
  if (isByKey(event) ? isEcho(event) : wasDropping || isEcho(event)) {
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
      : actsOnThePage(event) && (isStep || !REPEATING_KEYS.test(key));
  }
  if (isTyping && key === "Enter") {
    remember(event, isByKey);
  } else if (!isTyping && /^\d$/.test(key)) {
    // A digit is a place in the hand, and the hand closes up.
    if (isRecent(last) && last.isThere(event)) {
      return true;
    }
    remember(event, (next) => next instanceof KeyboardEvent && keyOf(next) === key);
  } else if (key !== "Enter" && key !== " ") {
    // Those two go on to click. Any other key shows that the player has moved on.
    last = undefined;
  }
  return false;
}

function isEcho(event: Event): boolean {
  const control = controlOf(event);
  if (!control || !isRecent(last)) {
    return false;
  }
  if (control === last.control) {
    return !control.matches('[data-repeats="true"]') || control.textContent !== last.label;
  }
  const areCells = control.matches(".tile") && last.control?.matches(".tile");
  return !areCells && last.isThere(event);
}

function remember(event: Event, isThere: Press["isThere"]): void {
  const control = controlOf(event);
  last = { time: performance.now(), control, label: control?.textContent, isThere };
}

function isRecent(press: Press | undefined): press is Press {
  return press !== undefined && performance.now() - press.time < MS_OF_ECHO;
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
    const isInBox = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    return isInBox || Math.hypot(x - first.clientX, y - first.clientY) <= PIXELS_OF_SLIP;
  };
}
