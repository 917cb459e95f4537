import type { VNode } from "preact";
import type { Lobby } from "#engine";
import { Icon } from "../art/Icon.tsx";
import { Tokimon } from "../art/Tokimon.tsx";
import { IconButton } from "../parts/Buttons.tsx";
import { Lessons } from "../parts/Lessons.tsx";
import { News } from "../parts/News.tsx";
import { UnfinishedGames } from "../parts/UnfinishedGames.tsx";
import { tap } from "../play/actions.ts";
import { overlay } from "../play/state.ts";
import { Stall } from "./Stall.tsx";

/** The first screen. Until the engine is up, it is only its heading. */
export function Home({ lobby }: { lobby: Lobby | undefined }): VNode {
  const { unfinished = [], allUnfinished = 0, stalls = [], streak } = lobby ?? {};
  return (
    <main class="home">
      <header>
        <Tokimon />
        <div>
          <h1 tabIndex={-1}>Tokimon</h1>
          <p>
            {streak && <Icon name="flame" />}
            {streak ?? "Two puzzles a day. No luck needed."}
          </p>
        </div>
        <IconButton icon="stats" label="Stats" onClick={() => tap("stats")} />
        <IconButton
          icon="menu"
          label="Menu"
          onClick={() => {
            overlay.value = { kind: "menu" };
          }}
        />
      </header>
      <News />
      {unfinished.length > 0 && (
        <section class="continue" aria-label="Unfinished games">
          <UnfinishedGames games={unfinished} />
          {allUnfinished > unfinished.length && (
            <button type="button" class="link" onClick={() => tap("saves")}>
              All {allUnfinished} unfinished games
            </button>
          )}
        </section>
      )}
      {stalls.map((stall) => (
        <Stall key={stall.game} stall={stall} />
      ))}
      {stalls.map(({ game, title, lessons, aside }) => (
        <section key={game} class="primer">
          <h2>How to play {title}</h2>
          <Lessons lessons={lessons} />
          <p>{aside}</p>
        </section>
      ))}
    </main>
  );
}
