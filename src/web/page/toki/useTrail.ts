import { type Signal, useSignal } from "@preact/signals";
import type { Board, Square } from "#engine";
import { tap } from "../play/actions.ts";
import { isFlagging, mode } from "../play/state.ts";
import { spendPress } from "./usePress.ts";

/** How far inside a cell the finger must come, as a share of its side. A slip does not. */
const MARGIN = 0.2;

interface Trail {
  cells: Signal<Square[]>;
  handlers: {
    onPointerDown(event: PointerEvent): void;
    onPointerMove(event: PointerEvent): void;
    onPointerUp(event: PointerEvent): void;
    onPointerCancel(): void;
    onPointerLeave(): void;
    onTouchMove(event: TouchEvent): void;
  };
}

/**
 * Dragging along a way in a lock. The way is only drawn until the finger lifts on its last cell,
 * so it can be shortened by going back, or given up by leaving it.
 */
export function useTrail({ rows, isLock }: Board): Trail {
  const cells = useSignal<Square[]>([]);
  const under = ({ clientX, clientY }: PointerEvent, margin: number): Square | undefined => {
    const tile = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(".tile");
    const { left = 0, top = 0, width = 0 } = tile?.getBoundingClientRect() ?? {};
    const isInside = (offset: number): boolean => Math.abs(offset / width - 0.5) <= 0.5 - margin;
    const square = rows.flat().find(({ cell }) => cell === tile?.dataset.cell);
    return isInside(clientX - left) && isInside(clientY - top) ? square : undefined;
  };
  const drop = (): void => {
    cells.value = [];
  };
  return {
    cells,
    handlers: {
      onPointerDown(event) {
        const first = under(event, 0);
        const canWalk = isLock && mode.value.kind === "playing" && !isFlagging.value;
        const isPlain = event.isPrimary && event.button === 0;
        cells.value = canWalk && isPlain && (first?.isVisited || first?.isInReach) ? [first] : [];
      },
      onPointerMove(event) {
        const [last, next] = [cells.value.at(-1), under(event, MARGIN)];
        const earlier = cells.value.findIndex(({ cell }) => cell === next?.cell);
        if (earlier >= 0 && next?.cell !== last?.cell) {
          cells.value = cells.value.slice(0, earlier + 1);
        } else if (last && next && stepsBetween(last, next) === 1) {
          spendPress();
          cells.value = [...cells.value, next];
        }
      },
      onPointerUp(event) {
        const way = cells.value;
        const steps = way.filter(({ isVisited }) => !isVisited).map(({ cell }) => cell);
        drop();
        if (way.length > 1 && steps.length > 0 && under(event, 0)?.cell === way.at(-1)?.cell) {
          tap(steps.join(" "));
        }
      },
      onPointerCancel: drop,
      onPointerLeave: drop,
      onTouchMove(event) {
        // Chromium would take a quick drag for a fling, and spend the next tap on stopping it.
        if (cells.value.length > 1 && event.cancelable) {
          event.preventDefault();
        }
      },
    },
  };
}

/** A lock's cells are one letter and one digit. */
function stepsBetween({ cell: one }: Square, { cell: other }: Square): number {
  const apart = (place: number): number =>
    Math.abs(one.charCodeAt(place) - other.charCodeAt(place));
  return apart(0) + apart(1);
}
