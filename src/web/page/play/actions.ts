/** What a player can do. Each comes down to a line of the language. */

import { batch } from "@preact/signals";
import type { CallResult, Cell, Offer } from "#engine";
import { download, pickFile } from "./files.ts";
import { enqueue, refreshLobby, transact } from "./jobs.ts";
import { goHome, goToTable, isAtTable } from "./screen.ts";
import { lobby, overlay, question, showUpdate } from "./state.ts";

/** The engine is not asked, since iOS opens a file picker only within the tap itself. */
const NEEDS_FILE = /^(load|import)([ \t].*)?$/i;

/** Sends the line that a press stands for. */
export function tap(line: string): void {
  send("tap", line);
}

/**
 * Sets or clears a flag. A spell that waits for its target is never cast there. It goes on
 * waiting, or the tap that was meant for it would walk onto its target.
 */
export function toggleFlag(cell: Cell): void {
  const waiting = question.value;
  if (waiting) {
    cancelQuestion();
  }
  tap(`f ${cell}`);
  if (waiting?.kind === "cell") {
    tap(waiting.spell);
  }
}

/** Sends a line that the player typed or chose. `load` and `import` let them pick the file. */
export function submit(line: string, how: "submit" | "tap" = "submit"): void {
  const verb = NEEDS_FILE.exec(line.trim())?.[1]?.toLowerCase();
  if (verb) {
    pickFile((file) => load(file, verb === "import"));
  } else {
    send(how, line);
  }
}

function send(how: "submit" | "tap", line: string): void {
  enqueue({
    doing: "Thinking",
    isPress: how === "tap",
    work: (engine) =>
      transact(
        (world) => engine[how](world, line),
        (result) => present(result, line),
      ),
  });
}

/** Takes up an offer by `act`, or first asks about it. */
export function take(offer: Offer, act: (line: string) => void = tap): void {
  if (offer.caution) {
    overlay.value = { kind: "caution", offer, caution: offer.caution };
  } else {
    act(offer.command);
  }
}

export function cancelQuestion(): void {
  enqueue({
    doing: "Thinking",
    work: (engine) => transact((world) => engine.cancel(world), present),
  });
}

export function load(file: File, isImport = false): void {
  enqueue({
    doing: `Loading ${file.name}`,
    work: (engine) => transact((world) => engine.load(world, file, isImport), present),
  });
}

export function present({ update, downloads }: CallResult, typed?: string): void {
  batch(() => {
    showUpdate(update, typed);
    if (update.isLast) {
      goHome();
    } else if (update.table && update.showsTable) {
      goToTable();
    }
    // The lobby also tells when there is first a result to keep.
    if (!isAtTable.value || !update.table || (update.table.ending && !lobby.value?.hasResults)) {
      refreshLobby();
    }
  });
  downloads.forEach(download);
}
