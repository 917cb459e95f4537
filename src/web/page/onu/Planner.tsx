import type { VNode } from "preact";
import type { Plan } from "#engine";
import { MiniCard } from "../art/Card.tsx";
import { Icon } from "../art/Icon.tsx";
import { Scroller } from "../parts/Scroller.tsx";
import { tap } from "../play/actions.ts";
import { takeCardBack, togglePlan } from "./planning.ts";

/** The line that is being tried, and what to do with it. It stands in the place of the tools. */
export function Planner({ plan }: { plan: Plan }): VNode {
  const { line, words, play } = plan;
  return (
    <section class="planner panel" aria-label="Plan">
      <div class="line-of-cards">
        {line.map((face) => (
          <MiniCard key={face.card} face={face} />
        ))}
      </div>
      <Scroller class="words" topic={words}>
        <p aria-live="polite">{words}</p>
      </Scroller>
      <div class="tools">
        <button type="button" class="button tool" onClick={togglePlan}>
          <Icon name="close" />
          Leave plan
        </button>
        <button
          type="button"
          class="button tool"
          data-repeats="true"
          aria-disabled={!play.isOpen}
          onClick={takeCardBack}
        >
          <Icon name="undo" />
          Take back
        </button>
        <button
          type="button"
          class="button tool primary"
          aria-disabled={!play.isOpen}
          onClick={() => play.isOpen && tap(play.command)}
        >
          <Icon name="check" />
          {play.label}
        </button>
      </div>
    </section>
  );
}
