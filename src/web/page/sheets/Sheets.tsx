import type { VNode } from "preact";
import { Lines } from "../parts/Lines.tsx";
import { Rules } from "../parts/Rules.tsx";
import { tap } from "../play/actions.ts";
import { handOver } from "../play/files.ts";
import { closeTop, type Layer, layers, sheet } from "../play/layers.ts";
import { consent, table, wait } from "../play/state.ts";
import { Calendar } from "./Calendar.tsx";
import { Confirm } from "./Confirm.tsx";
import { Erase } from "./Erase.tsx";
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
  if (consent.value) {
    return (
      <Sheet key="consent" title={consent.value} onClose={() => tap("no")}>
        <Confirm yes="Drop" no="Keep playing" onYes={() => tap("yes")} onNo={() => tap("no")}>
          This browser cannot keep it for you. To keep it yourself, go back and save it to a file.
        </Confirm>
      </Sheet>
    );
  }
  const shown = sheet.value && sheetFor(sheet.value);
  return shown ? (
    <Sheet key={`${layers.value.length} ${sheet.value?.kind}`} title={shown[0]}>
      {shown[1]}
    </Sheet>
  ) : null;
}

function sheetFor(wanted: Layer): [title: string, body: VNode] | undefined {
  switch (wanted.kind) {
    case "walkthrough":
    case "mode":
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
    case "erase":
      return ["Erase everything?", <Erase />];
    case "file":
      return [
        "Your file is ready",
        <Confirm
          yes="Save or send"
          no="Not now"
          onYes={closing(() => handOver(wanted.file))}
          onNo={closeTop}
        >
          {wanted.file.name}
        </Confirm>,
      ];
    case "caution": {
      const { caution, yes, act } = wanted;
      return [
        caution.question,
        <Confirm yes={yes} no={caution.no} onYes={closing(act)} onNo={closeTop}>
          {caution.cost}
        </Confirm>,
      ];
    }
  }
}

function closing(act: () => void): () => void {
  return () => {
    closeTop();
    act();
  };
}
