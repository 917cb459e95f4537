import { useRef } from "preact/hooks";
import { typedLines } from "../play/typedLines.ts";

export interface Recall {
  /** The line that is `steps` older than the one `shown`, or as far as there are any. */
  older(steps: number, shown: string): string;
  reset(): void;
}

/** A walk through the lines typed before, which ends at the one that was half typed. */
export function useRecall(): Recall {
  const linesBack = useRef(0);
  const draft = useRef("");
  return {
    older(steps, shown) {
      const lines = typedLines();
      if (linesBack.current === 0) {
        draft.current = shown;
      }
      linesBack.current = Math.max(0, Math.min(lines.length, linesBack.current + steps));
      return lines[lines.length - linesBack.current] ?? draft.current;
    },
    reset() {
      linesBack.current = 0;
    },
  };
}
