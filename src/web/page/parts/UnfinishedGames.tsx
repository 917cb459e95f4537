import type { VNode } from "preact";
import type { Unfinished } from "#engine";
import { Emblem } from "../art/Emblem.tsx";
import { Icon } from "../art/Icon.tsx";
import { take, tap } from "../play/actions.ts";
import { IconButton } from "./Buttons.tsx";

interface Props {
  games: Unfinished[];
  canForget?: boolean;
}

export function UnfinishedGames({ games, canForget }: Props): VNode {
  return (
    <ul class="unfinished">
      {games.map(({ kind, name, origin, progress, command, forget }, place) => (
        <li key={command}>
          <button type="button" class="button row" onClick={() => tap(command)}>
            <Emblem kind={kind} />
            <span id={canForget ? `kept-${place}` : undefined}>
              <span class="unseen">Continue </span>
              {name} <small class="origin">{origin}</small> <small>{progress}</small>
            </span>
            <Icon name="next" />
          </button>
          {canForget && (
            <IconButton
              icon="forget"
              label={forget.label}
              about={`kept-${place}`}
              onClick={() => take(forget)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
