/** All that the page remembers. The games themselves live in the engine. */

import { batch, computed, signal } from "@preact/signals";
import type { Cell, Lobby, ModeView, ResultCard, Table, TextLine, Update } from "#engine";
import { restack } from "./layers.ts";

const MOST_ENTRIES = 200;
/** As in the style sheets: on a screen this large the log covers nothing. */
const ROOM_FOR_CONSOLE = matchMedia(
  "(min-width: 900px) and (min-height: 560px) and (orientation: landscape)",
);

/** One line of the language, and what came of it. */
export interface Entry {
  id: number;
  prompt: string;
  commands: string[];
  lines: TextLine[];
}

/** Work that has gone on long enough to be shown. */
export interface Wait {
  doing: string;
  canStop: boolean;
  positions?: number;
}

export const lobby = signal<Lobby>();
export const table = signal<Table>();
export const news = signal<TextLine[]>([]);
/** What the table is doing. The engine keeps it, and routes every line by it. */
export const mode = signal<ModeView>({ kind: "playing" });
/** The words of a question that waits for a yes or a no. */
export const consent = signal<string>();
export const prompt = signal("toki> ");
export const log = signal<Entry[]>([]);
/** Counts the lines answered, so that an animation can play once for each. */
export const turnNumber = signal(0);
export const wait = signal<Wait>();

/** Where the keyboard is on the board, unless that is with the player. */
export const cursor = signal<Cell>();
export const isFlagging = signal(false);
/** On a small screen. A large one always has room for it. */
export const isConsoleOpen = signal(false);

const hasRoomForConsole = signal(ROOM_FOR_CONSOLE.matches);
ROOM_FOR_CONSOLE.addEventListener("change", ({ matches }) => {
  hasRoomForConsole.value = matches;
});

export const plan = computed(() => (mode.value.kind === "planning" ? mode.value.plan : undefined));
export const replay = computed(() =>
  mode.value.kind === "replaying" ? mode.value.replay : undefined,
);
export const aim = computed(() => (mode.value.kind === "aiming" ? mode.value : undefined));
export const pencil = computed(() =>
  mode.value.kind === "pencilling" ? mode.value.pencil : undefined,
);
/** Whether the log lies over a part of the screen. */
export const isLogInTheWay = computed(() => isConsoleOpen.value && !hasRoomForConsole.value);

/** Shows the answer to what was `typed`. */
export function showUpdate(update: Update, typed?: string): void {
  batch(() => {
    const isRefused = update.commands.length === 0 && typed !== undefined;
    const ending = update.change === "play" ? update.table?.ending : undefined;
    const lines = ending ? [...update.log, verdictOf(ending)] : update.log;
    // The log takes the prompt that the line was given at, but a plan that is played has none.
    prompt.value = plan.value ? update.prompt : prompt.value;
    addToLog(isRefused ? [typed] : update.commands, lines);
    if (update.clearsLog) {
      log.value = [];
    }
    const isOtherPuzzle =
      update.table?.name !== table.value?.name || update.table?.origin !== table.value?.origin;
    if (isOtherPuzzle) {
      isFlagging.value = false;
    }
    // On a small screen it would hide the closing card, or the words that a lesson begins with.
    if (ending || (isOtherPuzzle && update.table?.lesson)) {
      isConsoleOpen.value = false;
    }
    table.value = update.table;
    news.value = update.news;
    mode.value = update.mode;
    consent.value = update.consent;
    prompt.value = update.prompt;
    if (update.change === "play") {
      cursor.value = undefined;
    }
    // The menu can be opened before the engine's first answer, which must not shut it.
    restack(update, isRefused || update.commands.length > 0 || hasTrouble(update.news));
    turnNumber.value += 1;
  });
}

export function hasTrouble(lines: TextLine[]): boolean {
  return lines.some(({ role }) => role === "trouble");
}

/** Adds the warnings of an update that was only about storage. */
export function showWarnings(update: Update): void {
  if (update.log.length > 0) {
    addToLog([], update.log);
    news.value = [...news.value, ...update.news];
  }
}

/** Tells of trouble that the engine cannot know of. */
export function showTrouble(text: string): void {
  const spans = [{ text, tone: "plain", link: undefined }];
  news.value = [{ role: "trouble", isFixed: false, spans }];
  addToLog([], news.value);
}

/** A terminal draws it as a picture, and the log has none. */
function verdictOf({ isWon, headline, cause }: ResultCard): TextLine {
  const spans = [
    { text: headline, tone: isWon ? "good" : "bad", link: undefined },
    { text: ` ${cause}`, tone: "plain", link: undefined },
  ];
  return { role: "message", isFixed: false, spans };
}

function addToLog(commands: string[], lines: TextLine[]): void {
  if (commands.length + lines.length > 0) {
    const id = (log.value.at(-1)?.id ?? 0) + 1;
    log.value = [...log.value, { id, prompt: prompt.value, commands, lines }].slice(-MOST_ENTRIES);
  }
}
