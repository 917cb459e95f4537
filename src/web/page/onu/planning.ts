/** Plan mode. The engine tries each line afresh, so the page keeps nothing but its last answer. */

import { tap } from "../play/actions.ts";
import { closeOverlay, overlay, plan, table } from "../play/state.ts";

export function togglePlan(): void {
  if (plan.value) {
    closeOverlay();
  } else {
    beginPlan();
  }
}

export function takeCardBack(): void {
  if (plan.value?.shorter) {
    tap(plan.value.shorter);
  } else {
    beginPlan();
  }
}

function beginPlan(): void {
  const empty = table.value?.plan;
  if (empty) {
    overlay.value = { kind: "plan", plan: empty };
  }
}
