import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isConsoleOpen, log } from "../play/state.ts";
import { IconButton } from "./Buttons.tsx";
import { CommandBox } from "./CommandBox.tsx";
import { Lines } from "./Lines.tsx";

/** Every line so far, and a box for the next. */
export function Console(): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  const showNewest = (): void => scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  useEffect(showNewest);
  useEffect(() => {
    // It shrinks for the completions, or when a phone is turned.
    const observer = new ResizeObserver(showNewest);
    if (scroller.current) {
      observer.observe(scroller.current);
    }
    return () => observer.disconnect();
  }, []);
  const close = (): void => {
    isConsoleOpen.value = false;
  };
  return (
    <aside class="console panel" data-open={isConsoleOpen.value} aria-label="Log and command box">
      {/* The news by the table is read out already, so this is silent. */}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={scroller} class="log" role="log" aria-label="Log" aria-live="off" tabIndex={0}>
        {log.value.map(({ id, prompt, commands, lines }) => (
          <div key={id}>
            {commands.map((command, place) => (
              <p key={place} class="typed" translate={false}>
                <span data-tone="faint">{prompt}</span>
                {command}
              </p>
            ))}
            <Lines lines={lines} />
          </div>
        ))}
      </div>
      <CommandBox />
      <IconButton icon="close" label="Close the log" onClick={close} />
    </aside>
  );
}
