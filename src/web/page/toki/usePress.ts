import { useRef } from "preact/hooks";
import { longPress } from "../play/preferences.ts";

const MS_FOR_LONG_PRESS = { short: 250, medium: 400, long: 800 };
const MS_OF_BUZZ = 15;

interface Actions {
  onTap(): void;
  onHold(): void;
  /** A right click, or the Menu key. */
  onMenu(): void;
}

interface Handlers {
  onPointerDown(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onPointerLeave(): void;
  onPointerCancel(): void;
  onKeyDown(): void;
  onContextMenu(event: MouseEvent): void;
  onClick(event: MouseEvent): void;
}

/** The pointer that is down on a cell, and whether it has been dealt with. There is only one. */
let press: { timer: number; isSpent: boolean; heldAt: number } | undefined;

export function spendPress(): void {
  if (press) {
    clearTimeout(press.timer);
    press.isSpent = true;
  }
}

// A second finger, wherever it lands, makes a pinch of the first.
addEventListener("pointerdown", (event) => event.isPrimary || spendPress(), { capture: true });

/**
 * Tells a tap from a long press or a right click. Some browsers follow a long
 * press with a context menu and some with a click, and neither may count again.
 */
export function usePress(actions: Actions): Handlers {
  const latest = useRef(actions);
  latest.current = actions;
  const hold = (): void => {
    spendPress();
    // A browser complains of a buzz that comes before the first tap.
    if (navigator.userActivation?.hasBeenActive) {
      navigator.vibrate?.(MS_OF_BUZZ);
    }
    latest.current.onHold();
  };
  const release = (): void => clearTimeout(press?.timer);
  return {
    onPointerDown({ isPrimary, button, ctrlKey, timeStamp }) {
      if (isPrimary) {
        const [isPlain, ms] = [button === 0 && !ctrlKey, MS_FOR_LONG_PRESS[longPress.value]];
        press = isPlain
          ? { timer: window.setTimeout(hold, ms), isSpent: false, heldAt: timeStamp + ms }
          : undefined;
      }
    },
    onPointerUp({ timeStamp }) {
      release();
      // A busy page hears of the press late, and so its timer is late too.
      if (press && !press.isSpent && timeStamp >= press.heldAt) {
        hold();
      }
    },
    onPointerLeave() {
      release();
      // It must not count as held on the cell where it ends. A tap's click is still to come.
      press = press && { ...press, heldAt: Number.POSITIVE_INFINITY };
    },
    onPointerCancel: spendPress,
    onKeyDown() {
      release();
      press = undefined;
    },
    onContextMenu(event) {
      event.preventDefault();
      if (!press) {
        actions.onMenu();
      } else if (!press.isSpent) {
        hold();
      }
    },
    onClick({ detail }) {
      const isByKeyboard = detail === 0;
      if (isByKeyboard || !press?.isSpent) {
        actions.onTap();
      }
      press = undefined;
    },
  };
}
