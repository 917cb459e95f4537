import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Daily, DailyState, Offer, PuzzlePanel as View } from "#engine";
import { Emblem } from "../art/Emblem.tsx";
import { Icon } from "../art/Icon.tsx";
import { tap } from "../play/actions.ts";

const DAILY_STATES: Record<DailyState, { word: string; icon: string }> = {
  new: { word: "Play", icon: "next" },
  begun: { word: "Continue", icon: "next" },
  won: { word: "Won", icon: "check" },
  lost: { word: "Lost", icon: "review" },
};

/** The browser knows them too, but is slow to load its calendars. */
const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

/** Every way into one kind of puzzle. On a phone, all but today's are folded away. */
export function PuzzlePanel({ panel }: { panel: View }): VNode {
  const { kind, title, pitch, daily, levels, classics, lesson } = panel;
  const isOpen = useSignal(false);
  return (
    <section class="puzzle-panel panel" data-kind={kind} aria-label={title}>
      <header>
        <Emblem kind={kind} />
        <div>
          <h2>{title}</h2>
          <p>{pitch}</p>
        </div>
        <button
          type="button"
          class="unfold"
          aria-expanded={isOpen.value}
          onClick={() => {
            isOpen.value = !isOpen.value;
          }}
        >
          Levels
          <Icon name="more" />
        </button>
      </header>
      {daily && <Today daily={daily} />}
      <Choices offers={levels} hasPips />
      <Choices offers={lesson ? [...classics, lesson] : classics} />
    </section>
  );
}

function Today({ daily }: { daily: Daily }): VNode {
  const { word, icon } = DAILY_STATES[daily.state];
  const weekday = WEEKDAYS[new Date(daily.day).getUTCDay()];
  return (
    <button type="button" class="button primary row today" onClick={() => tap(daily.command)}>
      <span>
        Today's puzzle <small>{`${weekday}, ${daily.level}`}</small>
      </span>
      {word}
      <Icon name={icon} />
    </button>
  );
}

function Choices({ offers, hasPips }: { offers: Offer[]; hasPips?: boolean }): VNode {
  return (
    <div class={hasPips ? "choices levels" : "choices classics"}>
      {offers.map(({ label, command }, place) => (
        <button key={command} type="button" class="button" onClick={() => tap(command)}>
          {label}
          {hasPips && <span class="pips" style={{ "--pips": place + 1 }} />}
        </button>
      ))}
    </div>
  );
}
