import type { VNode } from "preact";
import type { Held } from "#engine";
import { CardFace } from "../art/Card.tsx";
import { submit } from "../play/actions.ts";
import { slide } from "../play/state.ts";

/** A hand with more cards than this is laid in two rows. */
const MOST_IN_ONE_ROW = 6;

export function Hand({ hand }: { hand: Held[] }): VNode {
  const rows = hand.length > MOST_IN_ONE_ROW ? 2 : 1;
  const style = { "--rows": rows, "--columns": Math.max(1, Math.ceil(hand.length / rows)) };
  return (
    <ul class="hand" aria-label="Your hand" style={style} onKeyDown={moveFocus}>
      {hand.map(({ face, name, isPlayable, beat }) => {
        const odds = slide.value?.odds.find(({ card }) => card === face.card);
        return (
          <li key={face.card} style={{ "--beat": beat }}>
            <button
              type="button"
              aria-label={odds ? `${name}, wins ${odds.words}` : name}
              data-playable={isPlayable}
              onClick={() => submit(`play ${face.card}`)}
            >
              <CardFace face={face} />
              {odds && (
                <span class="odds" data-best={odds.isBest}>
                  {odds.words}
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function moveFocus({ key }: KeyboardEvent): void {
  const held = document.activeElement?.closest("li");
  const neighbour = {
    ArrowLeft: held?.previousElementSibling,
    ArrowRight: held?.nextElementSibling,
  }[key];
  neighbour?.querySelector("button")?.focus();
}
