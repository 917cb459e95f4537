import type { VNode } from "preact";
import { Console } from "../parts/Console.tsx";
import { Waiting } from "../parts/Waiting.tsx";
import { isAtTable } from "../play/screen.ts";
import { lobby, table, wait } from "../play/state.ts";
import { Sheets } from "../sheets/Sheets.tsx";
import { Home } from "./Home.tsx";
import { Play } from "./Play.tsx";
import { useKeys } from "./useKeys.ts";

export function App(): VNode {
  const shown = isAtTable.value ? table.value : undefined;
  useKeys();
  return (
    <div class="app" data-screen={shown ? "play" : "home"}>
      {shown ? <Play table={shown} /> : <Home lobby={lobby.value} />}
      <Console />
      <Sheets />
      {wait.value && <Waiting wait={wait.value} />}
    </div>
  );
}
