import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../parts/Buttons.tsx";
import { tap } from "../play/actions.ts";
import { knowsOfRisk } from "../play/preferences.ts";
import { isRiskNews } from "../play/safekeeping.ts";
import { canBeInstalled, installPrompt } from "../play/site.ts";

/** Only Safari on a phone or tablet has this, and there an installed game has storage of its own. */
const INSTALLING =
  "standalone" in navigator && navigator.maxTouchPoints > 0
    ? "Export them, choose Add to Home Screen from Share, and import them there."
    : "Install the game from the browser's menu, or export a copy.";

/** The one offer of ways to keep results that the browser will not promise to. */
export function Safekeeping(): VNode {
  const dismiss = (): void => {
    isRiskNews.value = false;
  };
  useEffect(() => {
    knowsOfRisk.set("yes");
    return dismiss;
  }, []);
  const install = (): void => {
    installPrompt.value?.prompt();
    // A browser's prompt can be shown only once.
    installPrompt.value = undefined;
  };
  return (
    <section class="safekeeping panel" aria-label="Keep your results">
      <p>
        <b>This browser may clear your results.</b>{" "}
        {canBeInstalled ? INSTALLING : "Export a copy to keep them safe."}
      </p>
      <IconButton icon="close" label="Not now" onClick={dismiss} />
      <div class="choices">
        {installPrompt.value && (
          <button type="button" class="button" onClick={install}>
            Install
          </button>
        )}
        <button type="button" class="button" onClick={() => tap("export")}>
          Export
        </button>
      </div>
    </section>
  );
}
