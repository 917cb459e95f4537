import type { VNode } from "preact";
import type { Board } from "#engine";
import { Fokimon } from "../art/Fokimon.tsx";
import { Tokimon } from "../art/Tokimon.tsx";
import { Tool } from "../parts/Buttons.tsx";

/** The counts so far, and the spells. */
export function Satchel({ board }: { board: Board }): VNode {
  const { caught, tokimons, fokimons, flags, spellsLeft, spells } = board;
  return (
    <div class="satchel">
      <p class="tally">
        <Tokimon key={caught} isGlad={caught > 0} />
        <span>
          <b>{`${caught}/${tokimons}`}</b> <small>caught</small>
        </span>
      </p>
      <p class="tally">
        <Fokimon />
        <span>
          <b>{fokimons}</b> <span class="unseen">Fokimons, </span>
          <small>{flags ? `${flags} flagged` : "to dodge"}</small>
        </span>
      </p>
      <fieldset class="spells" aria-label={`Spells, ${spellsLeft} left`}>
        {spells.map((offer) => (
          <Tool key={offer.command} offer={offer} />
        ))}
        <b class="badge" aria-hidden="true">
          {spellsLeft} left
        </b>
      </fieldset>
    </div>
  );
}
