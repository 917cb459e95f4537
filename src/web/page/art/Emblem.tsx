import type { VNode } from "preact";
import type { GameKind } from "#engine";
import { CardFace } from "./Card.tsx";
import { Fokimon } from "./Fokimon.tsx";
import { Tokimon } from "./Tokimon.tsx";

/** The picture that stands for a game. */
export function Emblem({ game }: { game: GameKind }): VNode {
  return game === "toki" ? (
    <span class="emblem pair">
      <Fokimon />
      <Tokimon />
    </span>
  ) : (
    <span class="emblem fan">
      <CardFace face={{ card: "B4", colour: "blue", symbol: "4" }} />
      <CardFace face={{ card: "Y1", colour: "yellow", symbol: "1" }} />
      <CardFace face={{ card: "R+2", colour: "red", symbol: "+2" }} />
    </span>
  );
}
