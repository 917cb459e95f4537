import type { VNode } from "preact";
import type { ResultCard } from "#engine";
import { Fokimon } from "../art/Fokimon.tsx";
import { Tokimon } from "../art/Tokimon.tsx";

const CONFETTI = Array.from({ length: 28 }, (_, piece) => piece);

/** How a game ended, and what it took. */
export function Result({ ending }: { ending: ResultCard }): VNode {
  return (
    <div class="result" data-won={ending.isWon}>
      {ending.isWon ? <Tokimon isGlad /> : <Fokimon />}
      <div>
        <h2>
          {ending.headline} <small>{ending.cause}</small>
        </h2>
        {ending.story && <p class="story">{ending.story}</p>}
        {ending.figures && <p>{ending.figures}</p>}
        {ending.remarks && <p class="remarks">{ending.remarks}</p>}
      </div>
    </div>
  );
}

export function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {CONFETTI.map((piece) => (
        <i key={piece} style={{ "--across": (piece * 37) % 100, "--beat": (piece * 5) % 13 }} />
      ))}
    </div>
  );
}
