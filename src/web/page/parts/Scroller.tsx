import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../art/Icon.tsx";

/** The rest stays in sight, so that the reader keeps their place. */
const SHARE_TURNED = 0.7;

interface Props {
  class: string;
  /** When this changes there is something new to read, from its top. */
  topic?: unknown;
  children: ComponentChildren;
}

/** Holds what may not fit, and shows when there is more: a phone draws no scroll bar. */
export function Scroller({ class: name, topic, children }: Props): VNode {
  const pane = useRef<HTMLDivElement>(null);
  const hasMoreAbove = useSignal(false);
  const hasMoreBelow = useSignal(false);

  function measure(): void {
    const { scrollTop = 0, scrollHeight = 0, clientHeight = 0 } = pane.current ?? {};
    hasMoreAbove.value = scrollTop > 1;
    hasMoreBelow.value = scrollHeight - clientHeight - scrollTop > 1;
  }

  function turn(): void {
    pane.current?.scrollBy(0, pane.current.clientHeight * SHARE_TURNED);
  }

  useLayoutEffect(() => pane.current?.scrollTo(0, 0), [topic]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    for (const box of pane.current ? [pane.current, ...pane.current.children] : []) {
      observer.observe(box);
    }
    return () => observer.disconnect();
  });

  return (
    <div class="scroller">
      <div
        ref={pane}
        class={name}
        data-more-above={hasMoreAbove.value}
        data-more-below={hasMoreBelow.value}
        tabIndex={hasMoreAbove.value || hasMoreBelow.value ? 0 : -1}
        onScroll={measure}
      >
        {children}
      </div>
      {hasMoreBelow.value && (
        <button type="button" class="more" tabIndex={-1} data-repeats="true" onClick={turn}>
          More <Icon name="next" />
        </button>
      )}
    </div>
  );
}
