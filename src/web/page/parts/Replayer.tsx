import type { VNode } from "preact";
import type { ReplayView } from "#engine";
import { control } from "../play/actions.ts";
import { Tool } from "./Buttons.tsx";
import { Scroller } from "./Scroller.tsx";

/** The way through a replay. It stands in the place of the tools. */
export function Replayer({ replay }: { replay: ReplayView }): VNode {
  const { step, steps, comments, outcome, tools } = replay;
  const place = `${step} of ${steps}`;
  return (
    <section class="replayer panel" aria-label="Replay">
      <Scroller class="words" topic={step}>
        <p aria-live="polite">
          {outcome && <b>{outcome} </b>}
          {comments}
        </p>
      </Scroller>
      <label>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={place}
          max={steps}
          value={step}
          onChange={({ currentTarget }) => control({ seek: currentTarget.valueAsNumber })}
        />
        <span>{place}</span>
      </label>
      <div class="tools">
        {tools.map((offer) => (
          <Tool key={offer.command} offer={offer} />
        ))}
      </div>
    </section>
  );
}
