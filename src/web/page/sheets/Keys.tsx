import type { VNode } from "preact";
import type { GameKind } from "#engine";

const KEYS: [keys: string, effect: string, only?: GameKind][] = [
  ["Arrows, Enter", "Choose, and tap"],
  ["F", "Flag the chosen cell", "toki"],
  ["P", "Pencil 1, pencil 2, and done", "toki"],
  ["W A S D", "Take one step", "toki"],
  ["1 to 9", "Play that card of your hand", "onu"],
  ["P", "Plan, with the deck face up", "onu"],
  ["U, R", "Undo, redo"],
  ["H", "A nudge, and then the hint"],
  ["/", "Type a command"],
  ["Esc", "Back out"],
];

export function Keys({ game }: { game: GameKind | undefined }): VNode {
  return (
    <dl class="keys" aria-label="Keys">
      {KEYS.filter(([, , only]) => !only || only === game).map(([keys, effect]) => (
        <div key={keys}>
          <dt>
            <kbd>{keys}</kbd>
          </dt>
          <dd>{effect}</dd>
        </div>
      ))}
    </dl>
  );
}
