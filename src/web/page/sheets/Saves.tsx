import type { VNode } from "preact";
import type { Saves as View } from "#engine";
import { UnfinishedGames } from "../parts/UnfinishedGames.tsx";
import { take } from "../play/actions.ts";

export function Saves({ saves: { games, more, damaged } }: { saves: View }): VNode {
  return (
    <>
      {games.length > 0 ? <UnfinishedGames games={games} canForget /> : <p>There are none.</p>}
      {more && (
        <button type="button" class="link" onClick={() => take(more)}>
          {more.label}
        </button>
      )}
      {damaged.map(({ file, forget }) => (
        <button key={file} type="button" class="link" onClick={() => take(forget)}>
          {forget.label} the damaged {file}
        </button>
      ))}
    </>
  );
}
