import type { VNode } from "preact";
import type { ResultCard, Table, TextLine } from "#engine";
import { Icon } from "../art/Icon.tsx";
import { Tokimon } from "../art/Tokimon.tsx";
import { Planner } from "../onu/Planner.tsx";
import { FlagMode, Mode, Tool } from "../parts/Buttons.tsx";
import { News } from "../parts/News.tsx";
import { Replayer } from "../parts/Replayer.tsx";
import { Result } from "../parts/Result.tsx";
import { Scroller } from "../parts/Scroller.tsx";
import { Walkthrough } from "../parts/Walkthrough.tsx";
import { control, tap } from "../play/actions.ts";
import { slide, walkthrough } from "../play/layers.ts";
import { aim, hasTrouble, isFlagging, news, pencil, plan, replay } from "../play/state.ts";

/** What stands by the table: the news, and then a hint, a mode, the closing card or the tools. */
export function Dock({ table }: { table: Table }): VNode {
  const { tip, lesson, ending, layout } = table;
  const isCalm = !hasTrouble(news.value) && !walkthrough.value;
  const isFree = isCalm && !plan.value;
  const canFlag = layout.game === "toki" && layout.board.flags !== undefined && !ending;
  return (
    <div class="dock">
      <Scroller class="talk" topic={news.value}>
        {!ending && (
          <div class="perch">
            <Tokimon coat={1} isGlad={isCalm} />
          </div>
        )}
        <News />
        {/* A screen reader tells of a change only in a region that was there before it. */}
        <div class="guidance" aria-live="polite">
          {aim.value && isFree && <p>{aim.value.tip}</p>}
          {lesson && isFree && (
            <p class="lesson">
              {lesson.idea} <b>{lesson.how}</b>
            </p>
          )}
          {slide.value && <p class="unseen">{spoken(slide.value.words)}</p>}
        </div>
        {tip && isFree && !aim.value && (
          <p class="tip">
            {pencil.value
              ? "A tap goes round safe, Fokimon and nothing. Notes are never checked."
              : isFlagging.value
                ? "Flag mode: a tap flags or unflags."
                : tip}
          </p>
        )}
      </Scroller>
      {walkthrough.value ? (
        <Walkthrough view={walkthrough.value} canFlag={canFlag} />
      ) : replay.value ? (
        <Replayer replay={replay.value} />
      ) : plan.value ? (
        <Planner plan={plan.value} />
      ) : pencil.value ? (
        <Pencils />
      ) : aim.value ? (
        <button type="button" class="button" onClick={() => control("leaveMode")}>
          Cancel the spell
        </button>
      ) : ending ? (
        <ClosingCard ending={ending} />
      ) : (
        <Tools table={table} canFlag={canFlag} />
      )}
    </div>
  );
}

function spoken(lines: TextLine[]): string {
  return lines.map(({ spans }) => spans.map(({ text }) => text).join("")).join(" ");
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

function Tools({ table, canFlag }: { table: Table; canFlag: boolean }): VNode {
  const board = table.layout.game === "toki" ? table.layout.board : undefined;
  return (
    <div class="tools">
      {canFlag && <FlagMode />}
      {canFlag && table.status === "playing" && (
        <Mode icon="pencil" label="Pencil" isOn={false} toggle={() => control("firstPencil")} />
      )}
      {table.canPlan && (
        <Mode icon="plan" label="Plan" isOn={false} toggle={() => control("beginPlan")} />
      )}
      {board?.explore && <Tool offer={board.explore} />}
      {table.tools.map((offer) => (
        <Tool key={offer.command} offer={offer} />
      ))}
    </div>
  );
}

function Pencils(): VNode {
  return (
    <div class="tools pencils">
      {(["firstPencil", "secondPencil"] as const).map((name, place) => (
        <button
          key={name}
          type="button"
          class="button tool"
          aria-pressed={pencil.value === place + 1}
          onClick={() => control(name)}
        >
          <span class="note" data-pencil={place + 1}>
            <Icon name="pencil" />
          </span>
          {`Pencil ${place + 1}`}
        </button>
      ))}
      <button type="button" class="button tool" onClick={() => tap(`note ${pencil.value} clear`)}>
        <Icon name="forget" />
        {`Rub out ${pencil.value}`}
      </button>
      <button type="button" class="button tool" onClick={() => control("leaveMode")}>
        <Icon name="check" />
        Done
      </button>
    </div>
  );
}
