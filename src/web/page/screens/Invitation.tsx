import type { VNode } from "preact";
import type { LessonOffer } from "#engine";
import { Icon } from "../art/Icon.tsx";
import { tap } from "../play/actions.ts";
import { skipsLessons } from "../play/preferences.ts";

/** The offer of a lesson, until the player turns it down. */
export function Invitation({ lesson }: { lesson: LessonOffer }): VNode | null {
  const { offer, detail } = lesson;
  return skipsLessons.value === "yes" ? null : (
    <section class="invitation" aria-label="Lessons">
      <button type="button" class="button row" onClick={() => tap(offer.command)}>
        <Icon name="learn" />
        <span>
          {offer.label} <small>{detail}</small>
        </span>
      </button>
      <button type="button" class="link" onClick={() => skipsLessons.set("yes")}>
        Skip
      </button>
    </section>
  );
}
