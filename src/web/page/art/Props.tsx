/** The small things on a board: the player, a flag and a tuft of grass. */

import type { VNode } from "preact";

export function Explorer(): VNode {
  return (
    <svg class="creature explorer" viewBox="0 0 32 32" aria-hidden="true">
      <g class="outlined fine">
        <circle fill="#f7c59b" cx="16" cy="19" r="10.5" />
        <path fill="#ff6b4a" d="M7 14C7 0 25 0 25 14z" />
        <rect fill="#fff3d6" x="2" y="12" width="28" height="4.5" rx="2.2" />
        <path fill="none" d="M12 20.5v1m8-1v1m-6 3.5q2 1.5 4 0" />
      </g>
    </svg>
  );
}

export function Flag(): VNode {
  return (
    <svg class="flag" viewBox="0 0 32 32" aria-hidden="true">
      <g class="outlined fine">
        <path fill="#ff5d5d" d="M10 5c6-1 9 4 17 5-6 5-10 7-17 8z" />
        <path d="M10 4v23m-4 .5h8" />
      </g>
    </svg>
  );
}

export function Tuft(): VNode {
  return (
    <svg class="tuft" viewBox="0 0 32 32" aria-hidden="true">
      <path d="M11 20q0-3-2-5m7 5v-7m5 7q0-3 2-5" />
    </svg>
  );
}
