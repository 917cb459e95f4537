/** Links that hold a script. Their form is frozen: `#s=`, then the script, percent-encoded. */

import { present } from "./actions.ts";
import { enqueue, transact } from "./jobs.ts";
import { showTrouble } from "./state.ts";

const START = "#s=";
/** Nobody chose to wait for a stranger's link, so it gets no longer than this. */
const MOST_SECONDS = 10;

export const isOnTheWeb = /^https?:$/.test(location.protocol);

/** A page that is not on the web goes by its usual name, since its address is a path on a disk. */
export function linkTo(script: string): string {
  return (isOnTheWeb ? withoutScript() : "tokimon.html") + START + encodeURIComponent(script);
}

/** Loads any script in the address, and tells if there was one. A reload does not see it again. */
export function followLink(): boolean {
  // It may have been cut even before its equals sign.
  if (!`${location.hash}=`.startsWith(START)) {
    return false;
  }
  const script = decoded(location.hash.slice(START.length));
  history.replaceState(history.state, "", withoutScript());
  if (script === undefined) {
    refuse("This link is damaged: it was cut short, or a % in it is not followed by a character.");
  } else if (script.trim() === "") {
    refuse("This link holds no game.");
  } else {
    enqueue({
      doing: "Loading the link",
      limit: {
        ms: MOST_SECONDS * 1000,
        words: `This link took over ${MOST_SECONDS} seconds to load, so it was stopped. Your games are as they were.`,
      },
      work: (engine) => transact((world) => engine.followLink(world, script), present),
    });
  }
  return true;
}

function decoded(text: string): string | undefined {
  try {
    return decodeURIComponent(text);
  } catch {
    return undefined;
  }
}

/** It waits its turn, or the opening of the page would talk over it. */
function refuse(words: string): void {
  enqueue({ doing: "Opening", work: async () => showTrouble(words) });
}

function withoutScript(): string {
  return location.href.replace(/#.*/s, "");
}
