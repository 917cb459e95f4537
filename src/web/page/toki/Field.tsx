import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Board } from "#engine";
import { Explorer } from "../art/Props.tsx";
import { submit } from "../play/actions.ts";
import { isFlagging, question, slide } from "../play/state.ts";
import { Tile } from "./Tile.tsx";

const ARROWS: Record<string, { down: number; across: number; step: string }> = {
  ArrowUp: { down: -1, across: 0, step: "w" },
  ArrowLeft: { down: 0, across: -1, step: "a" },
  ArrowDown: { down: 1, across: 0, step: "s" },
  ArrowRight: { down: 0, across: 1, step: "d" },
};

/** The board. It is one stop for Tab, and the arrows move about in it. */
export function Field({ board }: { board: Board }): VNode {
  const { rows } = slide.value?.board ?? board;
  const side = rows.length;
  const squares = rows.flat();
  const here = squares.findIndex((square) => square.isHere);
  const focused = useSignal<number | undefined>(undefined);
  const cursor = focused.value ?? Math.max(here, 0);
  const markers = new Map(slide.value?.markers.map((marker) => [marker.cell, marker]));

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) {
      return;
    }
    event.preventDefault();
    if (event.shiftKey) {
      submit(`move ${arrow.step}`);
    } else {
      const next = rows[Math.floor(cursor / side) + arrow.down]?.[(cursor % side) + arrow.across];
      event.currentTarget.querySelector<HTMLElement>(`[data-cell="${next?.cell}"]`)?.focus();
    }
  }

  return (
    <div
      class="field"
      data-aiming={question.value?.kind === "cell"}
      data-flagging={isFlagging.value}
      data-proving={markers.size > 0}
    >
      <Ruler along="across" labels={rows.map((_, column) => `${column + 1}`)} />
      <Ruler along="down" labels={rows.map(([first]) => first?.cell.charAt(0) ?? "")} />
      <div class="meadow">
        {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is how a grid is made */}
        <table role="grid" aria-label="Board" onKeyDown={onKeyDown}>
          <tbody>
            {rows.map((row, down) => (
              <tr key={down}>
                {row.map((square, across) => (
                  <td key={square.cell}>
                    <Tile
                      square={square}
                      marker={markers.get(square.cell)}
                      coat={down * 3 + across}
                      isCursor={down * side + across === cursor}
                      onFocus={() => {
                        focused.value = down * side + across;
                      }}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {here >= 0 && (
          <div
            class="player"
            data-alone={!squares[here]?.count && !squares[here]?.holds}
            style={{ "--down": Math.floor(here / side), "--across": here % side }}
          >
            <Explorer />
          </div>
        )}
      </div>
    </div>
  );
}

function Ruler({ along, labels }: { along: "across" | "down"; labels: string[] }): VNode {
  return (
    <div class={`ruler ${along}`} aria-hidden="true">
      {labels.map((label) => (
        <span key={label}>{label}</span>
      ))}
    </div>
  );
}
