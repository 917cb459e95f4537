import type { VNode } from "preact";

const COATS = ["#ffd95a", "#ffb3c7", "#9fe0ff", "#ffffff", "#ffbe85"];

interface Props {
  /** Any number. It picks the colour, so that a board has a mixed litter. */
  coat?: number;
  isGlad?: boolean;
}

/** A around rabbit, with one ear that will not stay up. */
export function Tokimon({ coat = 0, isGlad = false }: Props): VNode {
  return (
    <svg class="creature tokimon" viewBox="0 0 64 64" aria-hidden="true">
      <g class="outlined" fill={COATS[coat % COATS.length]}>
        <path d="M18 31C10 18 11 3 19 3s11 13 11 25z" />
        <path d="M34 28c-1-11 2-21 10-21 7 0 15 6 15 12 0 4-6 4-12 0 1 4 0 8-2 12z" />
        <ellipse cx="21" cy="58.5" rx="6.5" ry="3.5" />
        <ellipse cx="43" cy="58.5" rx="6.5" ry="3.5" />
        <path d="M32 23c15 0 26 10 26 22 0 10-10 14-26 14S6 55 6 45c0-12 11-22 26-22z" />
      </g>
      <g fill="#ff7d9c">
        <path d="M21 22c-3-5-4-13-1.5-13.5S24.5 15 25 21z" />
        <path d="M38.5 21c0-4 1.5-8 4-8.5-.5 3 .5 6-.5 9.5z" />
        <ellipse cx="14.5" cy="48" rx="4.3" ry="2.8" opacity=".8" />
        <ellipse cx="49.5" cy="48" rx="4.3" ry="2.8" opacity=".8" />
      </g>
      {isGlad ? (
        <>
          <path class="outlined" fill="none" d="M18 43q4-6 8 0M38 43q4-6 8 0" />
          <path class="outlined fine" fill="#ff6b8b" d="M27.5 46h9c0 8-9 8-9 0z" />
        </>
      ) : (
        <>
          <ellipse class="inked" cx="22" cy="41.5" rx="3.5" ry="4.3" />
          <ellipse class="inked" cx="42" cy="41.5" rx="3.5" ry="4.3" />
          <circle fill="#fff" cx="23.2" cy="39.8" r="1.4" />
          <circle fill="#fff" cx="43.2" cy="39.8" r="1.4" />
          <path class="outlined fine" fill="none" d="M27 47q2.5 3.5 5 0 2.5 3.5 5 0" />
        </>
      )}
    </svg>
  );
}
