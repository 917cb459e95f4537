import type { VNode } from "preact";

/** A fox with too many teeth. A kill leaves it dazed. */
export function Fokimon({ isDazed = false }: { isDazed?: boolean }): VNode {
  return (
    <svg class="creature fokimon" viewBox="0 0 64 64" aria-hidden="true">
      <path
        class="outlined"
        fill={isDazed ? "#b9b0cc" : "#8f5cf0"}
        d="M8 4c8 2 14 7 17 13l4-5 2 4 5-4 3 5c3-6 9-11 17-13 2 9 2 18-1 25l7 8-5 2 4 7-7 1C50 56 41 60 32 60S14 56 10 47l-7-1 4-7-5-2 7-8C6 22 6 13 8 4z"
      />
      <path
        fill="#ff8fb8"
        d="M12 11c4 2 7 5 8 9l-7 4c-1-4-2-9-1-13zM52 11c-4 2-7 5-8 9l7 4c1-4 2-9 1-13z"
      />
      <path
        fill="#f1e6ff"
        d="M11.5 44c7-3 14-1 20.5-4 6.5 3 13.5 1 20.5 4C49 54 41 58.5 32 58.5S15 54 11.5 44z"
      />
      <path class="inked" d="M28.5 40h7L32 44z" />
      {isDazed ? (
        <path
          class="outlined"
          fill="none"
          d="m17 28 8 8m0-8-8 8m22-8 8 8m0-8-8 8M24 51q4-4 8 0t8 0"
        />
      ) : (
        <>
          <path
            class="outlined fine"
            fill="#ffe14d"
            d="m14 28 14 6c-3 7-15 6-14-6zm36 0-14 6c3 7 15 6 14-6z"
          />
          <path class="outlined" d="M22 32.5v3m20-3v3" />
          <path class="inked" d="M19 45.5c8 3 18 3 26 0-2 13-24 13-26 0z" />
          <path fill="#fff" d="m22.5 47.3 5.5 1-3 4.5zm19 0-5.5 1 3 4.5z" />
        </>
      )}
    </svg>
  );
}
