import type { VNode } from "preact";
import type { Content, Marker, MarkerKind, Square } from "#engine";
import { Fokimon } from "../art/Fokimon.tsx";
import { Icon } from "../art/Icon.tsx";
import { Flag, Tuft } from "../art/Props.tsx";
import { Tokimon } from "../art/Tokimon.tsx";
import { tap } from "../play/actions.ts";
import { aim, cursor, isFlagging, pencil } from "../play/state.ts";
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
  /** Whether it is on the way that is being dragged. */
  isOnTrail: boolean;
}

const CONTENTS: Record<Content, (coat: number) => VNode | string | undefined> = {
  caught: (coat) => <Tokimon coat={coat} isGlad />,
  revealed: (coat) => <Tokimon coat={coat} />,
  missed: (coat) => <Tokimon coat={coat} />,
  fokimon: () => <Fokimon />,
  killed: () => <Fokimon isDazed />,
  sighted: (coat) => <Tokimon coat={coat} />,
  exposed: () => <Fokimon />,
  safe: () => <Icon name="check" />,
  miss: () => <Icon name="kill" />,
  numbered: () => undefined,
  sure: () => <Icon name="check" />,
  unsure: () => "?",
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

export function Tile(props: Props): VNode {
  const { square, marker, coat, isCursor, isNamed, isTarget, isOnTrail } = props;
  const { cell, holds, isVisited } = square;
  const flag = (): void => tap(`f ${cell}`);
  // Where no flag can go, flag mode and a long press are a tap: on a number, that sweeps.
  const hold = (): void => (square.canFlag ? flag() : tap(cell));
  const press = (): void => (isFlagging.value && !aim.value && !pencil.value ? hold() : tap(cell));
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
      data-trail={isOnTrail}
      data-repeats={pencil.value !== undefined}
      data-earlier={marker?.isEarlier}
      style={{ "--beat": square.beat }}
      onFocus={() => {
        cursor.value = cell;
      }}
      {...usePress({ onTap: press, onHold: hold, onMenu: flag })}
    >
      <Face square={square} coat={coat} />
      {isNamed && <span class="tag">{cell}</span>}
      {marker && <span class="marker">{MARKS[marker.kind]()}</span>}
    </button>
  );
}

/** All that the game itself shows on a cell. */
export function Face({ square, coat }: { square: Square; coat: number }): VNode {
  const { holds, count, notes, isVisited, isFlagged, isCountShown } = square;
  const content = holds && CONTENTS[holds](coat);
  return (
    <>
      {content && (
        <span key={holds} class="content">
          {content}
        </span>
      )}
      {isCountShown && <b data-count={count}>{count}</b>}
      {isFlagged && <Flag />}
      {!isVisited && !holds && !isFlagged && <Tuft />}
      {notes.map(
        (mark, place) =>
          mark && (
            <span key={place} class="note" data-pencil={place + 1}>
              <Icon name={mark === "safe" ? "check" : "close"} />
            </span>
          ),
      )}
    </>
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
