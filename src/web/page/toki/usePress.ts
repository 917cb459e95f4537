import { useRef } from "preact/hooks";

const MS_FOR_LONG_PRESS = 400;

interface Handlers {
  onPointerDown(event: PointerEvent): void;
  onPointerUp(): void;
  onPointerLeave(): void;
  onPointerCancel(): void;
  onContextMenu(event: MouseEvent): void;
  onClick(event: MouseEvent): void;
}

/**
 * Tells a tap from a right click or a long press. Some browsers follow a long
 * press with a context menu and some with a click, and neither may count again.
 */
export function usePress(onTap: () => void, onHold: () => void): Handlers {
  const timer = useRef<number>(0);
  const wasHeld = useRef(false);
  const release = (): void => clearTimeout(timer.current);
  return {
    onPointerDown(event) {
      wasHeld.current = false;
      if (event.button === 0) {
        timer.current = window.setTimeout(() => {
          wasHeld.current = true;
          onHold();
        }, MS_FOR_LONG_PRESS);
      }
    },
    onPointerUp: release,
    onPointerLeave: release,
    onPointerCancel: release,
    onContextMenu(event) {
      event.preventDefault();
      release();
      if (!wasHeld.current) {
        wasHeld.current = true;
        onHold();
      }
    },
    onClick(event) {
      const isByKeyboard = event.detail === 0;
      if (isByKeyboard || !wasHeld.current) {
        onTap();
      }
    },
  };
}
