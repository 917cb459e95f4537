import type { VNode } from "preact";
import type { Way } from "#engine";
import { Face } from "./Tile.tsx";

/** A won lock: the way that was walked on each answer, side by side. */
export function Ways({ ways }: { ways: Way[] }): VNode {
  return (
    <ul class="ways" aria-label="Your ways" data-rows={Math.ceil(ways.length / 2)}>
      {ways.map(({ answer, rows }) => (
        <li key={answer.words} data-answer={answer.isFokimon ? "fokimon" : "safe"}>
          <p>{answer.words}</p>
          <div
            class="meadow"
            translate={false}
            aria-hidden="true"
            style={{ "--side": Math.max(rows.length, rows[0]?.length ?? 0) }}
          >
            {rows.map((row, down) => (
              <div key={down}>
                {row.map((square) => (
                  <span
                    key={square.cell}
                    class="tile"
                    data-ground={square.isVisited ? "open" : "far"}
                    data-holds={square.holds}
                  >
                    <Face square={square} coat={1} />
                  </span>
                ))}
              </div>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}
