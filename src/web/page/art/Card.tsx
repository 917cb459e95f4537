/** Cards. Each colour has a shape and a letter too, so none is told by colour alone. */

import type { VNode } from "preact";
import type { Face } from "#engine";
import { Tokimon } from "./Tokimon.tsx";

/** A heart, a sun, a drop and a leaf, each round the origin. */
const SUITS: Record<Face["colour"], string> = {
  red: "M0 22C-12 14-22 5-22-7c0-14 17-17 22-6 5-11 22-8 22 6C22 5 12 14 0 22z",
  yellow:
    "m0-23 6.5 7 9.8-.3-.3 9.8 7 6.5-7 6.5.3 9.8-9.8-.3L0 23l-6.5-7-9.8.3.3-9.8-7-6.5 7-6.5-.3-9.8 9.8.3z",
  blue: "M0-26C8-16 19-9 19 3a19 19 0 0 1-38 0C-19-9-8-16 0-26z",
  green: "M19-21C24 8 14 22-12 18l-6 5-3-3 5-6C-26-10-10-22 19-21z",
};

export function CardFace({ face }: { face: Face }): VNode {
  return (
    <svg class="card" data-colour={face.colour} viewBox="0 0 64 92" aria-hidden="true">
      <rect class="edge" x="0.5" y="0.5" width="63" height="91" rx="8" />
      <rect class="ground" x="4" y="4" width="56" height="84" rx="5" />
      <path class="gloss" d="M4 9q0-5 5-5h40L4 62z" />
      <path class="suit" transform="translate(32 46)" d={SUITS[face.colour]} />
      <text class="value" x="32" y="54" font-size={face.symbol.length > 1 ? 21 : 26}>
        {face.symbol}
      </text>
      <text class="index" x="8" y="17">
        {face.card}
      </text>
      <text class="index" x="56" y="83" text-anchor="end">
        {face.card}
      </text>
    </svg>
  );
}

/** A card at a size where only its value and its shape can be read. */
export function MiniCard({ face }: { face: Face }): VNode {
  return (
    <svg
      class="card mini"
      data-colour={face.colour}
      viewBox="0 0 28 44"
      role="img"
      aria-label={face.card}
    >
      <rect class="ground" x="1" y="1" width="26" height="42" rx="5" />
      <text class="index" x="14" y="20" text-anchor="middle">
        {face.symbol}
      </text>
      <path class="suit" transform="translate(14 32) scale(.3)" d={SUITS[face.colour]} />
    </svg>
  );
}

export function CardBack(): VNode {
  return (
    <span class="card-back" aria-hidden="true">
      <Tokimon isGlad />
      ONU
    </span>
  );
}
