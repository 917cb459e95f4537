import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Tokimon } from "../art/Tokimon.tsx";
import { stop } from "../play/jobs.ts";
import type { Wait } from "../play/state.ts";

/** Shows that the engine is at work, and offers to stop it. */
export function Waiting({ wait }: { wait: Wait }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const cancel = (): void => stop("Cancelled. Your games are as they were.");
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") {
        button.current?.click();
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <section class="waiting panel" aria-label="Work in progress">
      <Tokimon />
      <div>
        <p role="alert">{wait.doing}…</p>
        {wait.positions !== undefined && (
          <small>{wait.positions.toLocaleString("en")} positions</small>
        )}
        <progress aria-label={wait.doing} />
      </div>
      {wait.canStop && (
        <button
          ref={button}
          type="button"
          class="button"
          aria-keyshortcuts="Escape"
          onClick={cancel}
        >
          Cancel
        </button>
      )}
    </section>
  );
}
