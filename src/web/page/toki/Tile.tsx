import type { VNode } from "preact";
import type { Content, Marker, MarkerKind, Square } from "#engine";
import { Fokimon } from "../art/Fokimon.tsx";
import { Icon } from "../art/Icon.tsx";
import { Flag, Tuft } from "../art/Props.tsx";
import { Tokimon } from "../art/Tokimon.tsx";
import { tap } from "../play/actions.ts";
import { aim, cursor, isFlagging } from "../play/state.ts";
import { usePress } from "./usePress.ts";

interface Props {
  square: Square;
  marker: Marker | undefined;
  coat: number;
  isCursor: boolean;
  /** Whether a lesson speaks of it. */
  isNamed: boolean;
  /** While a quest's spell waits for its target, whether this could be it. */
  isTarget: boolean | undefined;
}

const CONTENTS: Record<Content, (coat: number) => VNode> = {
  caught: (coat) => <Tokimon coat={coat} isGlad />,
  revealed: (coat) => <Tokimon coat={coat} />,
  missed: (coat) => <Tokimon coat={coat} />,
  fokimon: () => <Fokimon />,
  killed: () => <Fokimon isDazed />,
  sighted: (coat) => <Tokimon coat={coat} />,
  exposed: () => <Fokimon />,
  safe: () => <Icon name="check" />,
  miss: () => <Icon name="kill" />,
};

const MARKS: Record<MarkerKind, () => VNode | string> = {
  count: () => <Ring />,
  safe: () => <Icon name="check" />,
  target: () => <Icon name="check" />,
  fokimon: () => <Fokimon />,
  guess: () => "?",
  prey: () => <Icon name="kill" />,
  probe: () => <Icon name="reveal" />,
  way: () => <Icon name="arrow" />,
  goal: () => <Ring />,
};

export function Tile({ square, marker, coat, isCursor, isNamed, isTarget }: Props): VNode {
  const { cell, holds, count, isVisited, isFlagged } = square;
  const flag = (): void => tap(`f ${cell}`);
  // Where no flag can go, flag mode and a long press are a tap: on a number, that sweeps.
  const hold = (): void => (square.canFlag ? flag() : tap(cell));
  const press = (): void => (isFlagging.value && !aim.value ? hold() : tap(cell));
  return (
    <button
      type="button"
      class="tile"
      aria-label={[square.name, marker?.words, isTarget && "target"].filter(Boolean).join(", ")}
      tabIndex={isCursor ? 0 : -1}
      data-cell={cell}
      data-ground={isVisited ? "open" : square.isInReach ? "near" : "far"}
      data-holds={holds}
      data-marker={marker?.kind}
      data-heading={marker?.heading}
      data-target={isTarget}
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
      {count !== undefined && (count > 0 || holds === "sighted") && (
        <b data-count={count}>{count}</b>
      )}
      {isFlagged && <Flag />}
      {!isVisited && !holds && !isFlagged && <Tuft />}
      {isNamed && <span class="tag">{cell}</span>}
      {marker && <span class="marker">{MARKS[marker.kind]()}</span>}
    </button>
  );
}

/** A browser that forces dark pages would blacken a bright border or shadow, but not a drawing. */
function Ring(): VNode {
  return (
    <svg class="ring" viewBox="0 0 36 36" aria-hidden="true">
      <rect x="-1.5" y="-1.5" width="39" height="39" rx="8.5" />
    </svg>
  );
}
