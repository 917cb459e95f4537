import type { VNode } from "preact";
import type { CardMark, Face } from "#engine";
import { slide } from "../play/layers.ts";

/** What the advice on show says of this card, if anything. */
export function markOn(face: Face): CardMark | undefined {
  return slide.value?.cards.find(({ card }) => card === face.card);
}

export function Badge({ mark }: { mark: CardMark }): VNode {
  return (
    <span class="card-badge" data-kind={mark.kind} role="img" aria-label={mark.words}>
      {mark.badge}
    </span>
  );
}
