import type { VNode } from "preact";
import type { PlanView } from "#engine";
import { MiniCard } from "../art/Card.tsx";
import { Icon } from "../art/Icon.tsx";
import { Scroller } from "../parts/Scroller.tsx";
import { askFirst, control, tap } from "../play/actions.ts";

/** The line that is being tried, and what to do with it. It stands in the place of the tools. */
export function Planner({ plan }: { plan: PlanView }): VNode {
  const { line, tried, words, canPlay, caution } = plan;
  const play = (): void => askFirst(caution, "Play it", () => control("playPlan"));
  return (
    <section class="planner panel" aria-label="Plan">
      <div class="line-of-cards">
        {line.map(({ face, command }, place) => (
          <button
            key={face.card}
            type="button"
            aria-label={`${place < tried ? "Back" : "On"} to ${face.card}`}
            data-tried={place < tried}
            onClick={() => tap(command)}
          >
            <MiniCard face={face} />
          </button>
        ))}
      </div>
      <Scroller class="words" topic={words}>
        <p aria-live="polite">{words}</p>
      </Scroller>
      <div class="tools">
        <button type="button" class="button tool" onClick={() => control("leaveMode")}>
          <Icon name="close" />
          Leave plan
        </button>
        <button
          type="button"
          class="button tool"
          aria-disabled={tried === 0}
          onClick={() => tried > 0 && tap("undo")}
        >
          <Icon name="undo" />
          Take back
        </button>
        {canPlay && (
          <button
            type="button"
            class="button tool primary"
            aria-disabled={tried === 0}
            onClick={() => tried > 0 && play()}
          >
            <Icon name="check" />
            Play it
          </button>
        )}
      </div>
    </section>
  );
}
