import type { VNode } from "preact";
import { Icon } from "../art/Icon.tsx";
import { submit } from "../play/actions.ts";
import { longPress, theme } from "../play/preferences.ts";
import { isAtTable } from "../play/screen.ts";
import { closeOverlay, isConsoleOpen, overlay } from "../play/state.ts";
import { Setting } from "./Setting.tsx";

const ITEMS = [
  { command: "new", label: "New game", needsTable: true },
  { command: "learn", label: "Lessons" },
  { command: "saves", label: "Unfinished games" },
  { command: "stats", label: "Stats" },
  { command: "calendar", label: "Calendar" },
  { command: "share today", icon: "share", label: "Share today's results" },
  { command: "save", label: "Save to a file", needsTable: true },
  { command: "load", label: "Load a file" },
  { command: "export", label: "Export results and games" },
  { command: "import", label: "Import an export" },
  { command: "help", label: "All commands" },
];

export function Menu(): VNode {
  return (
    <div class="menu">
      {ITEMS.filter(({ needsTable }) => isAtTable.value || !needsTable).map(
        ({ command, icon = command, label }) => (
          <Item key={command} icon={icon} label={label} act={() => submit(command, "tap")} />
        ),
      )}
      <Item
        icon="log"
        label="Type a command"
        act={() => {
          isConsoleOpen.value = true;
        }}
      />
      <Setting label="Theme" preference={theme} />
      <Setting label="Long press" preference={longPress} />
      <button
        type="button"
        class="link"
        onClick={() => {
          overlay.value = { kind: "licences" };
        }}
      >
        Licences
      </button>
    </div>
  );
}

function Item({ icon, label, act }: { icon: string; label: string; act(): void }): VNode {
  const choose = (): void => {
    closeOverlay();
    act();
  };
  return (
    <button type="button" class="button row" onClick={choose}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
