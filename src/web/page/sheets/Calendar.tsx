import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { CalendarView, DailyResult, Day, DayView, Offer, PuzzleKind } from "#engine";
import { Fokimon } from "../art/Fokimon.tsx";
import { Explorer } from "../art/Props.tsx";
import { Tokimon } from "../art/Tokimon.tsx";
import { IconButton } from "../parts/Buttons.tsx";
import { take } from "../play/actions.ts";

const COATS: Record<PuzzleKind, number> = { toki: 0, quest: 1, onu: 2, lock: 3 };
const KEY: Record<DailyResult["outcome"], string> = {
  clean: "Clean win",
  won: "Won",
  "off-date": "Won on another day",
  lost: "Lost",
  begun: "Begun",
};

/** It outlasts the calendar, which gives way to any sheet that it opens. */
const choice = signal<Day>();

/** A month of daily puzzles: a Tokimon for each win, and a Fokimon for each loss. */
export function Calendar({ calendar }: { calendar: CalendarView }): VNode {
  const { title, weekdays, weeks, previous, next } = calendar;
  const chosen = weeks.flat().find((day) => day && day.day === choice.value);
  const choose = (day: DayView) => (): void => {
    choice.value = day.day;
  };
  return (
    <section class="calendar" aria-label="Daily puzzles">
      <header>
        <Turn icon="back" label="Previous month" offer={previous} />
        <h3 aria-live="polite">{title}</h3>
        <Turn icon="next" label="Next month" offer={next} />
      </header>
      <table aria-label={title}>
        <thead>
          <tr>
            {weekdays.map((weekday) => (
              <th key={weekday} scope="col">
                {weekday}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week, row) => (
            <tr key={row}>
              {week.map((day, column) => (
                <td key={column}>
                  {day && <Square day={day} isChosen={day === chosen} onClick={choose(day)} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {chosen && <DayOffers key={chosen.day} day={chosen} />}
      <ul class="marks" aria-label="What the marks mean">
        {Object.entries(KEY).map(([outcome, words]) => (
          <li key={outcome}>
            <span data-outcome={outcome}>
              <Mark outcome={outcome} kind="toki" />
            </span>
            {words}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Turn({ icon, label, offer }: { icon: string; label: string; offer?: Offer }): VNode {
  const turn = (): void => offer && take(offer);
  return <IconButton icon={icon} label={label} isDisabled={!offer} repeats onClick={turn} />;
}

interface SquareProps {
  day: DayView;
  isChosen: boolean;
  onClick(): void;
}

function Square({ day, isChosen, onClick }: SquareProps): VNode {
  const { number, title, isToday, results, offers } = day;
  return (
    <button
      type="button"
      class="day"
      aria-label={[title, ...results.map(({ words }) => words)].join(", ")}
      aria-current={isToday && "date"}
      aria-pressed={isChosen}
      disabled={offers.length === 0}
      data-won={results.some(({ outcome }) => outcome === "clean" || outcome === "won")}
      onClick={onClick}
    >
      <time dateTime={day.day}>{number}</time>
      {results.map(({ kind, outcome, words }) => (
        <span key={kind} role="img" aria-label={words} title={words} data-outcome={outcome}>
          <Mark outcome={outcome} kind={kind} />
        </span>
      ))}
    </button>
  );
}

function Mark({ outcome, kind }: { outcome: string; kind: PuzzleKind }): VNode {
  if (outcome === "begun") {
    return <Explorer />;
  }
  return outcome === "lost" ? <Fokimon /> : <Tokimon isGlad coat={COATS[kind]} />;
}

function DayOffers({ day: { title, results, offers } }: { day: DayView }): VNode {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => void panel.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <section ref={panel} class="chosen-day" aria-label={title}>
      <p role="status">
        <b>{title}</b>
        <br />
        {results.map(({ words }) => words).join(", ")}
      </p>
      <div class="choices">
        {offers.map((offer) => (
          <button key={offer.command} type="button" class="button" onClick={() => take(offer)}>
            {offer.label}
          </button>
        ))}
      </div>
    </section>
  );
}
