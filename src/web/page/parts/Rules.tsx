import type { VNode } from "preact";
import type { Picture, PicturedRule } from "#engine";
import { CardBack, MiniCard } from "../art/Card.tsx";
import { Icon } from "../art/Icon.tsx";
import { Explorer, Flag } from "../art/Props.tsx";
import { Tokimon } from "../art/Tokimon.tsx";

const PICTURES: Record<Picture, () => VNode> = {
  tokimon: () => <Tokimon />,
  count: () => <b data-count="2">2</b>,
  step: () => <Explorer />,
  flag: () => <Flag />,
  spell: () => <Icon name="spell" />,
  jump: () => <Icon name="jump" />,
  kill: () => <Icon name="kill" />,
  reveal: () => <Icon name="reveal" />,
  pencil: () => <Icon name="pencil" />,
  match: () => (
    <>
      <MiniCard face={{ card: "R3", colour: "red", symbol: "3" }} />
      <MiniCard face={{ card: "B3", colour: "blue", symbol: "3" }} />
    </>
  ),
  draw: () => <MiniCard face={{ card: "G+2", colour: "green", symbol: "+2" }} />,
  deck: () => <CardBack />,
};

export function Rules({ rules }: { rules: PicturedRule[] }): VNode {
  return (
    <ul class="rules">
      {rules.map(({ picture, words }) => (
        <li key={picture}>
          <span class="picture" data-picture={picture} aria-hidden="true">
            {PICTURES[picture]()}
          </span>
          {words}
        </li>
      ))}
    </ul>
  );
}
