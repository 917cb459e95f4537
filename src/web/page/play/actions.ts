/** What a player can do. The engine routes each line by the mode that the table is in. */

import { batch } from "@preact/signals";
import type { CallResult, Caution, Control, FileUse, Link, Offer, World } from "#engine";
import type { Engine } from "../engine/runner.ts";
import type { Answer } from "../engine/worker.ts";
import { handOver, pickFile } from "./files.ts";
import { enqueue, refreshLobby, transact } from "./jobs.ts";
import { closeAll, closeTop, isSheet, layers, open, sheet } from "./layers.ts";
import { linkIn } from "./links.ts";
import { goHome, goToTable, isAtTable } from "./screen.ts";
import {
  consent,
  isConsoleOpen,
  isLogInTheWay,
  lobby,
  mode,
  showTrouble,
  showUpdate,
} from "./state.ts";

/** The engine is not asked, since iOS opens a file picker only within the tap itself. */
const NEEDS_FILE = /^(load|import|replay(?=[ \t]+[^\s#])|learn(?=[ \t][^#:]*\.[^:]*$))([ \t].*)?$/i;
/** Nobody chose to wait for a stranger's link, so it gets no longer than this. */
const SECONDS_FOR_A_LINK = 10;

/** Sends the line that a press stands for. A command that names a file lets the player pick the file. */
export function tap(line: string): void {
  if (!picksFile(line)) {
    press((engine, world) => engine.submit(world, line, false), line);
  }
}

/** The same for what the player typed or pasted, which may be a friend's message with a link. */
export function submit(text: string): void {
  const link = /^\S+?(#(?:play|s)=\S+)$/m.exec(text)?.[1];
  if (!(link && openLink(link)) && !picksFile(text)) {
    enqueue({
      doing: "Thinking",
      work: (engine) =>
        transact(
          (world) => engine.submit(world, text, true),
          (result) => present(result, text),
        ),
    });
  }
}

export function control(name: Control): void {
  press((engine, world) => engine.control(world, name));
}

/** A press that was meant for a mode does nothing if that has ended by its turn. */
function press(call: (engine: Engine, world: World) => Promise<Answer>, line?: string): void {
  const wasPlaying = mode.value.kind === "playing";
  enqueue({
    doing: "Thinking",
    isPress: true,
    async work(engine) {
      if (wasPlaying || mode.value.kind !== "playing") {
        await transact(
          (world) => call(engine, world),
          (result) => present(result, line),
        );
      }
    },
  });
}

export function take({ caution, label, command }: Offer): void {
  askFirst(caution, label, () => tap(command));
}

/** Does `act` at once, or if there is a `caution`, once the player has said `yes` to it. */
export function askFirst(caution: Caution | undefined, yes: string, act: () => void): void {
  if (caution) {
    open({ kind: "caution", caution, yes, act });
  } else {
    act();
  }
}

/** Closes one thing. A mode goes only when nothing lies over it. */
export function back(): void {
  if (consent.value) {
    tap("no");
  } else if (isLogInTheWay.value && !sheet.value) {
    isConsoleOpen.value = false;
  } else if (layers.value.at(-1)?.kind === "mode") {
    control("leaveMode");
  } else {
    closeTop();
  }
}

function picksFile(line: string): boolean {
  const verb = NEEDS_FILE.exec(line.trim())?.[1]?.toLowerCase();
  if (verb) {
    closeAll(isSheet);
    pickFile((file) => load(file, verb as FileUse));
  }
  return verb !== undefined;
}

export function load(file: File, purpose: FileUse = "load"): void {
  enqueue({
    doing: `Loading ${file.name}`,
    work: (engine) => transact((world) => engine.load(world, file, purpose), present),
  });
}

/** Opens what the `fragment` of an address holds, and tells whether it is a link of ours at all. */
export function openLink(fragment: string): boolean {
  const link: Link | string | undefined = linkIn(fragment);
  if (typeof link === "string") {
    // It waits its turn, or the opening of the page would talk over it.
    enqueue({ doing: "Opening", work: async () => showTrouble(link) });
  } else if (link) {
    enqueue({
      doing: "Loading the link",
      limit: {
        ms: SECONDS_FOR_A_LINK * 1000,
        words: `This link took over ${SECONDS_FOR_A_LINK} seconds to load, so it was stopped. Your games are as they were.`,
      },
      work: (engine) => transact((world) => engine.followLink(world, link), present),
    });
  }
  return link !== undefined;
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
  downloads.forEach(handOver);
}
