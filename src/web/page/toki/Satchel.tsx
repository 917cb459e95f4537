import type { VNode } from "preact";
import type { Board } from "#engine";
import { Fokimon } from "../art/Fokimon.tsx";
import { Icon } from "../art/Icon.tsx";
import { Tokimon } from "../art/Tokimon.tsx";
import { Tool } from "../parts/Buttons.tsx";
import { aim } from "../play/state.ts";
import { useHandOver } from "./useHandOver.ts";

/** The counts so far, and the spells. */
export function Satchel({ board }: { board: Board }): VNode {
  const { spellsLeft, spells, wantsSpell, givers } = board;
  const badge = useHandOver(givers);
  const chosen = aim.value?.spell;
  return (
    <div class="satchel">
      {board.isLock ? <Case board={board} /> : <Tallies board={board} />}
      <fieldset class="spells" data-lit={wantsSpell} aria-label={`Spells, ${spellsLeft} left`}>
        {spells.map((offer) => (
          <Tool
            key={offer.command}
            offer={offer}
            isPressed={offer.command === chosen || undefined}
          />
        ))}
        <b ref={badge} class="badge" aria-hidden="true">
          {spellsLeft} {spellsLeft === 1 ? "spell" : "spells"} left
          {givers.map((cell) => (
            <span key={cell} class="gift">
              <Icon name="spell" />
            </span>
          ))}
        </b>
      </fieldset>
    </div>
  );
}

function Tallies({ board: { caught, tokimons, fokimons, flags } }: { board: Board }): VNode {
  return (
    <>
      <p class="tally">
        <Tokimon key={caught} isGlad={caught > 0} />
        <span>
          <b>{`${caught}/${tokimons}`}</b> <small>caught</small>
        </span>
      </p>
      <p class="tally">
        <Fokimon />
        <span>
          <b>{fokimons}</b> <span class="unseen">{fokimons === 1 ? "Fokimon" : "Fokimons"}, </span>
          <small>{flags ? `${flags} flagged` : "to dodge"}</small>
        </span>
      </p>
    </>
  );
}

/** The answer of a lock that is being played, in the colour of the board's edge. */
function Case({ board: { answer, ways } }: { board: Board }): VNode {
  return answer && ways.length === 0 ? (
    <p class="answer" data-answer={answer.isFokimon ? "fokimon" : "safe"}>
      {answer.words} {!answer.isLast && <small>“Safe” comes next</small>}
    </p>
  ) : (
    <p class="tally">
      <Tokimon coat={1} />
      <small>{ways.length > 0 ? "Every answer won" : "Sure moves only"}</small>
    </p>
  );
}
