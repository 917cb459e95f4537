import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  /** Each is a whole line, and is shown by its last word. */
  choices: string[];
  marked: number;
  onChoose(line: string): void;
}

/** The ways to finish a word. One row is in sight: the one with the marked choice. */
export function Completions({ choices, marked, onChoose }: Props): VNode {
  const rows = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    rows.current?.scrollTo(0, rows.current.querySelectorAll("button")[marked]?.offsetTop ?? 0);
  });
  return (
    <div ref={rows} class="completions">
      {choices.map((line, place) => (
        <button
          key={line}
          type="button"
          tabIndex={-1}
          aria-current={place === marked}
          // So that the box keeps the focus.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onChoose(line)}
        >
          {line.trimEnd().split(" ").at(-1)}
        </button>
      ))}
    </div>
  );
}
