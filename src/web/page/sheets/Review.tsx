import type { VNode } from "preact";
import type { Chance, Face, Offer, Review as View } from "#engine";
import { MiniCard } from "../art/Card.tsx";
import { Icon } from "../art/Icon.tsx";
import { take } from "../play/actions.ts";

/** An ONU game, choice by choice. */
export function Review({ review }: { review: View }): VNode {
  return (
    <div class="review">
      {review.choices.length > 0 && (
        <small aria-hidden="true">Each bar is the chance to win.</small>
      )}
      <ol class="judged">
        {review.choices.map(({ turn, top, played, better, verdict, words, reasons }) => (
          <li key={turn} data-verdict={verdict}>
            <span class="unseen">{words}</span>
            <div aria-hidden="true">
              <small>Turn {turn}, on</small>
              <MiniCard face={top} />
            </div>
            <div aria-hidden="true">
              <Bar label="Played" chance={played} />
              {better && <Bar label="Better" chance={better} />}
            </div>
            <b aria-hidden="true">{verdict}</b>
            {reasons.map((reason) => (
              <div key={reason.words} class="reason">
                <Cards faces={reason.line} />
                <p>{reason.words}</p>
                <OpenInPlan offer={reason.plan} />
              </div>
            ))}
          </li>
        ))}
      </ol>
      {review.summary.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      <Cards faces={review.winningLine} />
      {review.plan && <OpenInPlan offer={review.plan} />}
    </div>
  );
}

function OpenInPlan({ offer }: { offer: Offer }): VNode {
  return (
    <button type="button" class="button" onClick={() => take(offer)}>
      <Icon name="plan" />
      {offer.label}
    </button>
  );
}

/** The words beside it name the same cards. */
function Cards({ faces }: { faces: Face[] }): VNode {
  return (
    <div class="line-of-cards" aria-hidden="true">
      {faces.map((face) => (
        <MiniCard key={face.card} face={face} />
      ))}
    </div>
  );
}

function Bar({ label, chance }: { label: string; chance: Chance }): VNode {
  return (
    <div class="chance">
      <MiniCard face={chance.face} />
      <span>
        {label} <small>{chance.words}</small>
      </span>
      <span class="bar" style={{ "--share": chance.share }} />
    </div>
  );
}
