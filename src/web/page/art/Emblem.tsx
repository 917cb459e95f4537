import type { VNode } from "preact";
import type { PuzzleKind } from "#engine";
import { CardFace } from "./Card.tsx";
import { Fokimon } from "./Fokimon.tsx";
import { Icon } from "./Icon.tsx";
import { Tokimon } from "./Tokimon.tsx";

/** The picture that stands for a kind of puzzle. */
export function Emblem({ kind }: { kind: PuzzleKind }): VNode {
  switch (kind) {
    case "lock":
      return (
        <span class="emblem charm keyed">
          <Tokimon coat={3} />
          <Icon name="key" />
        </span>
      );
    case "quest":
      return (
        <span class="emblem charm">
          <Tokimon coat={1} isGlad />
          <Icon name="spell" />
          <Icon name="spell" />
        </span>
      );
    case "toki":
      return (
        <span class="emblem pair">
          <Fokimon />
          <Tokimon />
        </span>
      );
    case "onu":
      return (
        <span class="emblem fan">
          <CardFace face={{ card: "B4", colour: "blue", symbol: "4" }} />
          <CardFace face={{ card: "Y1", colour: "yellow", symbol: "1" }} />
          <CardFace face={{ card: "R+2", colour: "red", symbol: "+2" }} />
        </span>
      );
  }
}
