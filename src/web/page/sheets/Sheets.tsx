import type { VNode } from "preact";
import { Lines } from "../parts/Lines.tsx";
import { Rules } from "../parts/Rules.tsx";
import { tap } from "../play/actions.ts";
import { closeOverlay, type Overlay, overlay, question, table, wait } from "../play/state.ts";
import { Calendar } from "./Calendar.tsx";
import { Confirm } from "./Confirm.tsx";
import { Keys } from "./Keys.tsx";
import { Lessons } from "./Lessons.tsx";
import { Licences } from "./Licences.tsx";
import { Menu } from "./Menu.tsx";
import { Review } from "./Review.tsx";
import { Saves } from "./Saves.tsx";
import { Share } from "./Share.tsx";
import { Sheet } from "./Sheet.tsx";
import { Stats } from "./Stats.tsx";

/** The dialog that is open, if one is. */
export function Sheets(): VNode | null {
  // A dialog would put the way to cancel out of reach.
  if (wait.value) {
    return null;
  }
  if (question.value?.kind === "consent") {
    return (
      <Sheet key="consent" title={question.value.words} onClose={() => tap("no")}>
        <Confirm yes="Drop" no="Keep playing" onYes={() => tap("yes")} onNo={() => tap("no")}>
          This browser cannot keep it for you. To keep it yourself, go back and save it to a file.
        </Confirm>
      </Sheet>
    );
  }
  const sheet = overlay.value && sheetFor(overlay.value);
  return sheet ? (
    <Sheet key={overlay.value?.kind} title={sheet[0]}>
      {sheet[1]}
    </Sheet>
  ) : null;
}

function sheetFor(wanted: Overlay): [title: string, body: VNode] | undefined {
  switch (wanted.kind) {
    case "walkthrough":
    case "plan":
      return undefined;
    case "review":
      return ["Review", <Review review={wanted.review} />];
    case "share":
      return ["Share", <Share share={wanted.share} />];
    case "stats":
      return ["Stats", <Stats record={wanted.record} />];
    case "calendar":
      return ["Calendar", <Calendar calendar={wanted.calendar} />];
    case "saves":
      return ["Unfinished games", <Saves saves={wanted.saves} />];
    case "reading":
      return [wanted.title, <Lines lines={wanted.lines} />];
    case "menu":
      return ["Menu", <Menu />];
    case "licences":
      return ["Licences", <Licences />];
    case "lessons":
      return ["Lessons", <Lessons courses={wanted.courses} />];
    case "rules":
      return [
        "How to play",
        <>
          <Rules rules={table.value?.rules ?? []} />
          <Keys game={table.value?.layout.game} />
        </>,
      ];
    case "caution": {
      const { offer, caution } = wanted;
      const accept = (): void => tap(offer.command);
      return [
        caution.question,
        <Confirm yes={offer.label} no={caution.no} onYes={accept} onNo={closeOverlay}>
          {caution.cost}
        </Confirm>,
      ];
    }
  }
}
