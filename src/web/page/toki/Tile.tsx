import type { VNode } from "preact";
import type { Content, Marker, MarkerKind, Square } from "#engine";
import { Fokimon } from "../art/Fokimon.tsx";
import { Icon } from "../art/Icon.tsx";
import { Flag, Tuft } from "../art/Props.tsx";
import { Tokimon } from "../art/Tokimon.tsx";
import { tap, toggleFlag } from "../play/actions.ts";
import { cursor, isFlagging, question } from "../play/state.ts";
import { usePress } from "./usePress.ts";

interface Props {
  square: Square;
  marker: Marker | undefined;
  coat: number;
  isCursor: boolean;
}

const CONTENTS: Record<Content, (coat: number) => VNode> = {
  caught: (coat) => <Tokimon coat={coat} isGlad />,
  revealed: (coat) => <Tokimon coat={coat} />,
  missed: (coat) => <Tokimon coat={coat} />,
  fokimon: () => <Fokimon />,
  killed: () => <Fokimon isDazed />,
};

const MARKS: Record<MarkerKind, () => VNode | string> = {
  count: () => "",
  safe: () => <Icon name="check" />,
  target: () => <Icon name="check" />,
  fokimon: () => <Fokimon />,
  guess: () => "?",
};

export function Tile({ square, marker, coat, isCursor }: Props): VNode {
  const { cell, holds, count, isVisited, isFlagged } = square;
  const flag = (): void => toggleFlag(cell);
  // Where no flag can go, flag mode and a long press are a tap: on a number, that sweeps.
  const hold = (): void => (square.canFlag ? flag() : tap(cell));
  const press = (): void => (isFlagging.value && !question.value ? hold() : tap(cell));
  return (
    <button
      type="button"
      class="tile"
      aria-label={marker ? `${square.name}, ${marker.words}` : square.name}
      tabIndex={isCursor ? 0 : -1}
      data-cell={cell}
      data-ground={isVisited ? "open" : square.isInReach ? "near" : "far"}
      data-holds={holds}
      data-marker={marker?.kind}
      data-earlier={marker?.isEarlier}
      style={{ "--beat": square.beat }}
      onFocus={() => {
        cursor.value = cell;
      }}
      {...usePress({ onTap: press, onHold: hold, onMenu: flag })}
    >
      {holds && (
        <span key={holds} class="content">
          {CONTENTS[holds](coat)}
        </span>
      )}
      {count !== undefined && count > 0 && <b data-count={count}>{count}</b>}
      {isFlagged && <Flag />}
      {!isVisited && !holds && !isFlagged && <Tuft />}
      {marker && <span class="marker">{MARKS[marker.kind]()}</span>}
    </button>
  );
}
