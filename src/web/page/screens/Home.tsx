import type { VNode } from "preact";
import type { Lobby } from "#engine";
import { Icon } from "../art/Icon.tsx";
import { Tokimon } from "../art/Tokimon.tsx";
import { IconButton } from "../parts/Buttons.tsx";
import { News } from "../parts/News.tsx";
import { Rules } from "../parts/Rules.tsx";
import { UnfinishedGames } from "../parts/UnfinishedGames.tsx";
import { tap } from "../play/actions.ts";
import { open } from "../play/layers.ts";
import { isRiskNews } from "../play/safekeeping.ts";
import { Invitation } from "./Invitation.tsx";
import { PuzzlePanel } from "./PuzzlePanel.tsx";
import { Safekeeping } from "./Safekeeping.tsx";

/** The first screen. Until the lobby is known, it is only its heading. */
export function Home({ lobby }: { lobby: Lobby | undefined }): VNode {
  const { unfinished = [], allUnfinished = 0, panels = [], streak, lesson } = lobby ?? {};
  return (
    <main class="home">
      <header>
        <Tokimon />
        <div>
          <h1 tabIndex={-1}>Tokimon</h1>
          <p>
            {streak && <Icon name="flame" />}
            {streak ?? "Four fair puzzles a day."}
          </p>
        </div>
        <IconButton icon="stats" label="Stats" onClick={() => tap("stats")} />
        <IconButton icon="menu" label="Menu" onClick={() => open({ kind: "menu" })} />
      </header>
      <News />
      {isRiskNews.value && <Safekeeping />}
      {lesson && <Invitation lesson={lesson} />}
      {panels.map((panel) => (
        <PuzzlePanel key={panel.kind} panel={panel} />
      ))}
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
      {lobby && (
        <button type="button" class="button row all-lessons" onClick={() => tap("learn")}>
          <Icon name="learn" />
          <span>All lessons</span>
          <Icon name="next" />
        </button>
      )}
      {panels.map(({ kind, title, rules, aside }) => (
        <section key={kind} class="primer" data-kind={kind}>
          <h2>How to play {title}</h2>
          <Rules rules={rules} />
          <p>{aside}</p>
        </section>
      ))}
    </main>
  );
}
