import type { VNode } from "preact";
import type { Cards, Face } from "#engine";
import { CardBack, CardFace, MiniCard } from "../art/Card.tsx";
import { Tokimon } from "../art/Tokimon.tsx";
import { plan } from "../play/state.ts";
import { Badge, markOn } from "./Badge.tsx";
import { Hand } from "./Hand.tsx";

/** How many of the played cards can be seen in the pile. */
const CARDS_SHOWING = 3;

/** The card table, or in Plan mode the table as it would be. */
export function Felt({ cards: real }: { cards: Cards }): VNode {
  const cards = plan.value?.cards ?? real;
  const { top, discarded, deckSize, deckWords, order } = cards;
  return (
    <div class="felt" data-planning={plan.value !== undefined}>
      {order ? (
        <Strip title="The deck, next card first. Never draw the last." faces={order} />
      ) : (
        <Strip title="Played" faces={discarded} />
      )}
      <div class="middle">
        <figure>
          <div class="stack deck" style={{ "--size": deckSize }}>
            {deckSize > 0 &&
              (order?.[0] ? <CardFace key={order[0].card} face={order[0]} /> : <CardBack />)}
          </div>
          <figcaption>Deck: {deckWords}</figcaption>
        </figure>
        <figure>
          <div class="stack pile">
            {discarded.slice(-CARDS_SHOWING).map((face) => (
              <CardFace key={face.card} face={face} />
            ))}
          </div>
          <figcaption>Pile: {top.card}</figcaption>
        </figure>
      </div>
      {cards.hand.length > 0 || plan.value ? <Hand hand={cards.hand} /> : <Cheer />}
    </div>
  );
}

function Strip({ title, faces }: { title: string; faces: Face[] }): VNode {
  return (
    <section class="strip" aria-label={title}>
      <h2>{title}</h2>
      <ol>
        {faces.map((face) => {
          const mark = markOn(face);
          return (
            <li key={face.card}>
              <MiniCard face={face} />
              {mark && <Badge mark={mark} />}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** What takes the place of an empty hand. */
function Cheer(): VNode {
  return (
    <div class="cheer">
      {[1, 0, 2].map((coat) => (
        <Tokimon key={coat} coat={coat} isGlad />
      ))}
    </div>
  );
}
