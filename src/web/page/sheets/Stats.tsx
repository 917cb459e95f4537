import type { VNode } from "preact";
import type { StatsView } from "#engine";
import { Calendar } from "./Calendar.tsx";

export function Stats({ record }: { record: StatsView }): VNode {
  const { played, won, clean, dailyStreak, columns, kinds, calendar } = record;
  const totals = { Played: played, Won: won, Clean: clean, "Daily streak": dailyStreak };
  return (
    <div class="stats">
      <dl class="totals">
        {Object.entries(totals).map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {calendar && <Calendar calendar={calendar} />}
      {kinds.length > 0 && (
        <table class="kinds">
          <thead>
            <tr>
              {["Game", ...columns].map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {kinds.map(({ name, figures }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {figures.map((figure, place) => (
                  <td key={columns[place]}>{figure}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p>
        <small>{record.note}</small>
      </p>
    </div>
  );
}
