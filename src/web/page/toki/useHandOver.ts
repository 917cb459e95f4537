import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cell } from "#engine";

/**
 * For the element that holds a `.gift` for each of `givers`. It tells each gift where
 * its Tokimon stands, so that the style sheet can fly it from there.
 */
export function useHandOver(givers: Cell[]): RefObject<HTMLElement | null> {
  const holder = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const home = holder.current?.getBoundingClientRect();
    holder.current?.querySelectorAll<HTMLElement>(".gift").forEach((gift, place) => {
      const from = document
        .querySelector(`[data-cell="${givers[place]}"]`)
        ?.getBoundingClientRect();
      if (home && from) {
        gift.style.setProperty("--across", `${from.x + (from.width - home.width) / 2 - home.x}px`);
        gift.style.setProperty("--down", `${from.y + (from.height - home.height) / 2 - home.y}px`);
      }
    });
  }, [givers]);
  return holder;
}
