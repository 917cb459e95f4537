import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Icon } from "../art/Icon.tsx";
import { Lines } from "../parts/Lines.tsx";
import { tap } from "../play/actions.ts";
import { closeSheet } from "../play/layers.ts";
import { eraseEverything } from "../play/safekeeping.ts";
import { news } from "../play/state.ts";

export function Erase(): VNode {
  const { value: oldNews } = useSignal(news.value);
  return (
    <div class="menu">
      <p>
        Your results, streak, games, lessons and settings will be gone from this browser. Only an
        export can bring back your play.
      </p>
      <button type="button" class="button primary" onClick={() => tap("export")}>
        <Icon name="export" />
        Export first
      </button>
      <div role="status">{news.value !== oldNews && <Lines lines={news.value} />}</div>
      <div class="choices">
        <button type="button" class="button" onClick={closeSheet}>
          Keep everything
        </button>
        <button type="button" class="button danger" onClick={eraseEverything}>
          Erase everything
        </button>
      </div>
    </div>
  );
}
