/** What a player can do. Each comes down to a line of the language. */

import { batch } from "@preact/signals";
import type { CallResult, Offer } from "#engine";
import { download, pickFile } from "./files.ts";
import { consult, enqueue, type Job, refreshLobby, transact } from "./jobs.ts";
import { goHome, goToTable } from "./screen.ts";
import { overlay, showUpdate } from "./state.ts";

export function submit(line: string): void {
  enqueue({
    doing: "Thinking",
    work: (engine) =>
      transact(
        (world) => engine.submit(world, line),
        (result) => present(result, line),
      ),
  });
}

/** Takes up an offer, or first asks about it. */
export function take(offer: Offer): void {
  if (offer.caution) {
    overlay.value = { kind: "caution", offer, caution: offer.caution };
  } else {
    submit(offer.command);
  }
}

/** As `submit`, but a `load` lets the player pick the file. */
export async function submitTyped(line: string): Promise<void> {
  if (await consult((engine) => engine.wantsFile(line))) {
    pickFile(load);
  } else {
    submit(line);
  }
}

export function cancelQuestion(): void {
  enqueue({
    doing: "Thinking",
    work: (engine) => transact((world) => engine.cancel(world), present),
  });
}

export function load(file: File, limit?: Job["limit"]): void {
  enqueue({
    doing: `Loading ${file.name}`,
    limit,
    work: (engine) => transact((world) => engine.load(world, file), present),
  });
}

export function present({ update, downloads }: CallResult, typed?: string): void {
  batch(() => {
    showUpdate(update, typed);
    if (update.isLast) {
      goHome();
    } else if (!update.table) {
      refreshLobby();
    } else if (update.showsTable) {
      goToTable();
    }
  });
  downloads.forEach(download);
}
