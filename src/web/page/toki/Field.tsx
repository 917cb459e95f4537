import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Board, Square } from "#engine";
import { Explorer } from "../art/Props.tsx";
import { slide } from "../play/layers.ts";
import { aim, isFlagging, table } from "../play/state.ts";
import { cursorOn, focusCell } from "./cursor.ts";
import { Tile } from "./Tile.tsx";
import { useTrail } from "./useTrail.ts";

/** The board. It is one stop for Tab, and the arrows move about in it. */
export function Field({ board }: { board: Board }): VNode {
  const { rows, answer } = slide.value?.board ?? board;
  const [firstRow = []] = rows;
  const side = firstRow.length;
  const trail = useTrail(board);
  const squares = rows.flat();
  const here = squares.findIndex((square) => square.isHere);
  const cursor = cursorOn(board);
  const markers = new Map(slide.value?.markers.map((marker) => [marker.cell, marker]));
  const named = slide.value ? [] : (table.value?.lesson?.cells ?? []);
  const spell = board.aimsSpells ? aim.value?.spell : undefined;
  const isBare = (square?: Square): boolean =>
    square !== undefined && !square.isCountShown && !square.holds && !named.includes(square.cell);

  useLayoutEffect(() => {
    if (document.activeElement?.matches(".tile")) {
      focusCell(cursor);
    }
  }, [cursor]);

  return (
    <div
      class="field"
      translate={false}
      data-aiming={aim.value !== undefined}
      data-quest={board.aimsSpells && !board.isLock}
      data-flagging={isFlagging.value && !table.value?.ending}
      data-proving={markers.size > 0}
      data-lock={board.isLock}
      data-answer={answer && (answer.isFokimon ? "fokimon" : "safe")}
      style={{ "--side": Math.max(side, rows.length) }}
    >
      <Ruler along="across" labels={firstRow.map((_, column) => `${column + 1}`)} />
      <Ruler along="down" labels={rows.map(([first]) => first?.cell.charAt(0) ?? "")} />
      <div class="meadow" {...trail.handlers}>
        {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is how a grid is made */}
        <table role="grid" aria-label="Board">
          <tbody>
            {rows.map((row, down) => (
              <tr key={down}>
                {row.map((square, across) => (
                  <td key={square.cell}>
                    <Tile
                      square={square}
                      marker={markers.get(square.cell)}
                      coat={down * 3 + across}
                      isCursor={square.cell === cursor}
                      isNamed={named.includes(square.cell)}
                      isTarget={spell && square.targetOf.includes(spell)}
                      isOnTrail={
                        trail.cells.value.length > 1 &&
                        trail.cells.value.some(({ cell }) => cell === square.cell)
                      }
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
            data-alone={isBare(squares[here])}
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
