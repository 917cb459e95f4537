import type { VNode } from "preact";
import { Icon } from "../art/Icon.tsx";
import { tap } from "../play/actions.ts";
import { closeTop, open } from "../play/layers.ts";
import { longPress, theme } from "../play/preferences.ts";
import { isAtTable } from "../play/screen.ts";
import { isConsoleOpen, replay } from "../play/state.ts";
import { Setting } from "./Setting.tsx";

const ITEMS = [
  { command: "new", label: "New game", needsTable: true },
  { command: "learn", label: "Lessons" },
  { command: "saves", label: "Unfinished games" },
  { command: "stats", label: "Stats" },
  { command: "calendar", label: "Calendar" },
  { command: "share", label: "Share this puzzle", needsTable: true },
  { command: "share today", icon: "share", label: "Share today's results" },
  { command: "save", label: "Save to a file", needsTable: true },
  { command: "load", label: "Load a file", suitsReplay: true },
  { command: "replay FILE", icon: "replay", label: "Replay a file", suitsReplay: true },
  { command: "export", label: "Export results and games" },
  { command: "import", label: "Import an export" },
  { command: "help", label: "All commands", suitsReplay: true },
];

export function Menu(): VNode {
  const items = ITEMS.filter(({ needsTable, suitsReplay }) =>
    replay.value ? suitsReplay : isAtTable.value || !needsTable,
  );
  return (
    <div class="menu">
      {items.map(({ command, icon = command, label }) => (
        <Item key={command} icon={icon} label={label} act={() => tap(command)} />
      ))}
      <Item
        icon="log"
        label="Type a command"
        act={() => {
          closeTop();
          isConsoleOpen.value = true;
        }}
      />
      <Setting label="Theme" preference={theme} />
      <Setting label="Long press" preference={longPress} />
      <div class="choices">
        <button type="button" class="link" onClick={() => open({ kind: "licences" })}>
          Licences
        </button>
        <button type="button" class="link" onClick={() => open({ kind: "erase" })}>
          Erase everything
        </button>
      </div>
    </div>
  );
}

function Item({ icon, label, act }: { icon: string; label: string; act(): void }): VNode {
  return (
    <button type="button" class="button row" onClick={act}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
