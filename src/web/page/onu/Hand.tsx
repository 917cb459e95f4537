import type { VNode } from "preact";
import type { Held } from "#engine";
import { CardFace } from "../art/Card.tsx";
import { tap } from "../play/actions.ts";
import { Badge, markOn } from "./Badge.tsx";

/** A hand with more cards than this is laid in two rows. */
const MOST_IN_ONE_ROW = 6;

export function Hand({ hand }: { hand: Held[] }): VNode {
  const rows = hand.length > MOST_IN_ONE_ROW ? 2 : 1;
  const style = { "--rows": rows, "--columns": Math.max(1, Math.ceil(hand.length / rows)) };
  return (
    <ul class="hand" aria-label="Your hand" data-rows={rows} style={style}>
      {hand.map(({ face, name, isPlayable, command, beat }) => {
        const mark = markOn(face);
        return (
          <li key={face.card} style={{ "--beat": beat }}>
            <button
              type="button"
              aria-label={mark ? `${name}, ${mark.words}` : name}
              data-playable={isPlayable}
              onClick={() => tap(command)}
            >
              <CardFace face={face} />
              {mark && <Badge mark={mark} />}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** Moves the focus along the hand, or brings it there. */
export function moveInHand(step: number): void {
  const cards = [...document.querySelectorAll<HTMLElement>(".hand button")];
  const place = cards.findIndex((card) => card.matches(":focus"));
  const next =
    place < 0 ? cards.find((card) => card.dataset.playable === "true") : cards[place + step];
  next?.focus();
}
