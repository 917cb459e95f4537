import type { VNode } from "preact";
import type { Table } from "#engine";
import { Felt } from "../onu/Felt.tsx";
import { IconButton } from "../parts/Buttons.tsx";
import { Confetti } from "../parts/Result.tsx";
import { Rules } from "../parts/Rules.tsx";
import { open, slide } from "../play/layers.ts";
import { goHome } from "../play/screen.ts";
import { isConsoleOpen } from "../play/state.ts";
import { Field } from "../toki/Field.tsx";
import { Satchel } from "../toki/Satchel.tsx";
import { Ways } from "../toki/Ways.tsx";
import { Dock } from "./Dock.tsx";

/** The game in front. */
export function Play({ table }: { table: Table }): VNode {
  const { name, origin, status, layout } = table;
  const toggleConsole = (): void => {
    isConsoleOpen.value = !isConsoleOpen.value;
  };
  return (
    <main class="play" data-game={layout.game} data-status={status} data-lesson={!!table.lesson}>
      <header>
        <IconButton icon="back" label="All games" onClick={goHome} />
        <h1 tabIndex={-1}>
          {name} <small>{origin}</small>
        </h1>
        <IconButton icon="help" label="How to play" onClick={() => open({ kind: "rules" })} />
        <IconButton icon="log" label="Log and command box" onClick={toggleConsole} />
        <IconButton icon="menu" label="Menu" onClick={() => open({ kind: "menu" })} />
      </header>
      {layout.game === "toki" ? <Satchel board={layout.board} /> : <Rules rules={table.rules} />}
      {/* Another puzzle gets a new stage, and so plays its opening. */}
      <div key={name + origin} class="stage">
        {layout.game === "onu" ? (
          <Felt cards={layout.cards} />
        ) : layout.board.ways.length > 0 && !slide.value?.board ? (
          <Ways ways={layout.board.ways} />
        ) : (
          <Field board={layout.board} />
        )}
        {status === "won" && <Confetti />}
      </div>
      <Dock table={table} />
    </main>
  );
}
