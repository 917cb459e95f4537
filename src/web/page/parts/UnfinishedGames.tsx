import type { VNode } from "preact";
import type { Unfinished } from "#engine";
import { Emblem } from "../art/Emblem.tsx";
import { Icon } from "../art/Icon.tsx";
import { submit } from "../play/actions.ts";

export function UnfinishedGames({ games }: { games: Unfinished[] }): VNode {
  return (
    <ul class="unfinished">
      {games.map(({ game, name, origin, progress, command }) => (
        <li key={command}>
          <button type="button" class="button row" onClick={() => submit(command)}>
            <Emblem game={game} />
            <span>
              <span class="unseen">Continue </span>
              {name} <small class="origin">{origin}</small> <small>{progress}</small>
            </span>
            <Icon name="next" />
          </button>
        </li>
      ))}
    </ul>
  );
}
