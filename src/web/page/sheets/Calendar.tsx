import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { DailyResult, Day } from "#engine";
import { Fokimon } from "../art/Fokimon.tsx";
import { Tokimon } from "../art/Tokimon.tsx";
import { IconButton } from "../parts/Buttons.tsx";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

interface Props {
  today: Day;
  results: DailyResult[];
}

/** A month of daily puzzles: a Tokimon for each win, and a Fokimon for each loss. */
export function Calendar({ today, results }: Props): VNode {
  const monthsBack = useSignal(0);
  // The days have no time zone, so all of this is reckoned in UTC.
  const first = new Date(today);
  first.setUTCMonth(first.getUTCMonth() - monthsBack.value, 1);
  const month = first.toLocaleDateString("en", { month: "long", year: "numeric", timeZone: "UTC" });
  const turnBy = (months: number) => (): void => {
    monthsBack.value -= months;
  };
  return (
    <section class="calendar" aria-label="Daily puzzles">
      <header>
        <IconButton icon="back" label="Previous month" onClick={turnBy(-1)} />
        <h3 aria-live="polite">{month}</h3>
        <IconButton
          icon="next"
          label="Next month"
          isDisabled={monthsBack.value === 0}
          onClick={turnBy(1)}
        />
      </header>
      <table aria-label={month}>
        <thead>
          <tr>
            {WEEKDAYS.map((weekday) => (
              <th key={weekday} scope="col">
                {weekday}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeksOf(first).map((week) => (
            <tr key={week.join()}>
              {week.map((day) =>
                day ? <Square day={day} today={today} results={results} /> : <td />,
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Square({ day, today, results }: Props & { day: Day }): VNode {
  const ended = results.filter((result) => result.day === day);
  return (
    <td
      class="day"
      aria-current={day === today && "date"}
      data-won={ended.some(({ isWon }) => isWon)}
    >
      <time dateTime={day}>{Number(day.slice(-2))}</time>
      {ended.map(({ game, isWon, words }) => (
        <span key={game} role="img" aria-label={words} title={words}>
          {isWon ? <Tokimon isGlad coat={game === "toki" ? 0 : 2} /> : <Fokimon />}
        </span>
      ))}
    </td>
  );
}

/** The weeks of the month that begins on `first`, with gaps for the days of other months. */
function weeksOf(first: Date): (Day | undefined)[][] {
  const daysSinceMonday = (first.getUTCDay() + 6) % 7;
  const dayAt = (place: number): Day | undefined => {
    const date = new Date(first);
    date.setUTCDate(1 + place - daysSinceMonday);
    return date.getUTCMonth() === first.getUTCMonth() ? date.toISOString().slice(0, 10) : undefined;
  };
  const weeks = [0, 1, 2, 3, 4, 5].map((week) => WEEKDAYS.map((_, day) => dayAt(7 * week + day)));
  return weeks.filter((week) => week.some(Boolean));
}
