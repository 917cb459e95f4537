import type { VNode } from "preact";
import type { Content, Marker, MarkerKind, Square } from "#engine";
import { Fokimon } from "../art/Fokimon.tsx";
import { Icon } from "../art/Icon.tsx";
import { Flag, Tuft } from "../art/Props.tsx";
import { Tokimon } from "../art/Tokimon.tsx";
import { submit } from "../play/actions.ts";
import { isFlagging, question } from "../play/state.ts";
import { usePress } from "./usePress.ts";

interface Props {
  square: Square;
  marker: Marker | undefined;
  coat: number;
  isCursor: boolean;
  onFocus(): void;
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

export function Tile({ square, marker, coat, isCursor, onFocus }: Props): VNode {
  const { cell, holds, count, isVisited, isFlagged } = square;
  const flag = (): void => submit(`f ${cell}`);
  // In flag mode a number can still be tapped, to sweep round it.
  const tap = (): void =>
    isFlagging.value && !isVisited && !question.value ? flag() : submit(cell);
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
      onFocus={onFocus}
      onKeyDown={(event) => event.key === "f" && !event.ctrlKey && !event.metaKey && flag()}
      {...usePress(tap, flag)}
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
