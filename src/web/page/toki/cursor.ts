/** The keyboard's place on the board. */

import type { Board, Cell } from "#engine";
import { cursor } from "../play/state.ts";

export function cursorOn({ rows }: Board): Cell {
  return cursor.value ?? rows.flat().find((square) => square.isHere)?.cell ?? "A1";
}

/** Moves it as far as the grid allows, and takes the focus there. */
export function moveCursor(board: Board, down: number, across: number): void {
  const { rows } = board;
  const from = cursorOn(board);
  const place = rows.flat().findIndex((square) => square.cell === from);
  const width = rows[0]?.length ?? 1;
  const next = rows[Math.floor(place / width) + down]?.[(place % width) + across];
  focusCell(next?.cell ?? from);
}

export function focusCell(cell: Cell): void {
  document.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus();
}
