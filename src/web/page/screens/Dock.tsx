import type { VNode } from "preact";
import type { ResultCard, Table } from "#engine";
import { Tokimon } from "../art/Tokimon.tsx";
import { Planner } from "../onu/Planner.tsx";
import { togglePlan } from "../onu/planning.ts";
import { Mode, Tool } from "../parts/Buttons.tsx";
import { News } from "../parts/News.tsx";
import { Result } from "../parts/Result.tsx";
import { Scroller } from "../parts/Scroller.tsx";
import { Walkthrough } from "../parts/Walkthrough.tsx";
import { cancelQuestion } from "../play/actions.ts";
import { isFlagging, news, plan, question, walkthrough } from "../play/state.ts";

/** What stands by the table: the news, and then a hint, a plan, the closing card or the tools. */
export function Dock({ table }: { table: Table }): VNode {
  const { tip, lesson, ending } = table;
  const hasTrouble = news.value.some((line) => line.role === "trouble");
  const isFree = !hasTrouble && !walkthrough.value && !plan.value;
  return (
    <div class="dock">
      <Scroller class="talk" topic={news.value}>
        {!ending && (
          <div class="perch">
            <Tokimon coat={1} isGlad={!hasTrouble && !walkthrough.value} />
          </div>
        )}
        <News />
        <div class="lesson" aria-live="polite">
          {lesson && isFree && (
            <p>
              {lesson.idea} <b>{lesson.how}</b>
            </p>
          )}
        </div>
        {tip && isFree && !question.value && (
          <p class="tip">{isFlagging.value ? "Flag mode: a tap flags or unflags." : tip}</p>
        )}
      </Scroller>
      {walkthrough.value ? (
        <Walkthrough view={walkthrough.value} />
      ) : plan.value ? (
        <Planner plan={plan.value} />
      ) : ending ? (
        <ClosingCard ending={ending} />
      ) : (
        <Tools table={table} />
      )}
    </div>
  );
}

function ClosingCard({ ending }: { ending: ResultCard }): VNode {
  return (
    <section class="ending panel" aria-label="Result">
      <Scroller class="outcome">
        <div role="alert">
          <Result ending={ending} />
        </div>
      </Scroller>
      <div class="tools">
        {ending.next.map((offer) => (
          <Tool key={offer.command} offer={offer} />
        ))}
      </div>
    </section>
  );
}

function Tools({ table }: { table: Table }): VNode {
  const board = table.layout.game === "toki" ? table.layout.board : undefined;
  if (question.value?.kind === "cell" || question.value?.kind === "spell") {
    return (
      <button type="button" class="button" onClick={cancelQuestion}>
        Cancel the spell
      </button>
    );
  }
  return (
    <div class="tools">
      {board?.flags !== undefined && (
        <Mode icon="flag" label="Flag" isOn={isFlagging.value} toggle={toggleFlagging} />
      )}
      {table.plan && <Mode icon="plan" label="Plan" isOn={false} toggle={togglePlan} />}
      {board?.explore && <Tool offer={board.explore} />}
      {table.tools.map((offer) => (
        <Tool key={offer.command} offer={offer} />
      ))}
    </div>
  );
}

function toggleFlagging(): void {
  isFlagging.value = !isFlagging.value;
}
