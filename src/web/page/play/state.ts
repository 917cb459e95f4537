/** All that the page remembers. The games themselves live in the engine. */

import { batch, computed, signal } from "@preact/signals";
import type {
  Caution,
  Cell,
  Lobby,
  Offer,
  Question,
  ReplyView,
  ResultCard,
  Table,
  TextLine,
  Update,
} from "#engine";

const MOST_ENTRIES = 200;
/** As in the style sheets: on a screen this large the log covers nothing. */
const ROOM_FOR_CONSOLE = "(min-width: 900px) and (min-height: 560px) and (orientation: landscape)";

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

/** What is laid over the screen: an answer of the engine's, or a page of our own. */
export type Overlay =
  | ReplyView
  | { kind: "menu" | "rules" | "licences" }
  | { kind: "caution"; offer: Offer; caution: Caution };

export const lobby = signal<Lobby>();
export const table = signal<Table>();
export const news = signal<TextLine[]>([]);
export const question = signal<Question>();
export const prompt = signal("toki> ");
export const log = signal<Entry[]>([]);
/** Counts the lines answered, so that an animation can play once for each. */
export const turnNumber = signal(0);
export const wait = signal<Wait>();

export const overlay = signal<Overlay>();
export const slideNumber = signal(0);
/** Where the keyboard is on the board, unless that is with the player. */
export const cursor = signal<Cell>();
export const isFlagging = signal(false);
/** On a small screen. A large one always has room for it. */
export const isConsoleOpen = signal(false);

export const walkthrough = computed(() =>
  overlay.value?.kind === "walkthrough" ? overlay.value.walkthrough : undefined,
);
export const slide = computed(() => walkthrough.value?.slides[slideNumber.value]);
/** In Plan mode, the cards that are being tried. */
export const plan = computed(() =>
  overlay.value?.kind === "plan" ? overlay.value.plan : undefined,
);

/** Whether something lies over the screen, for Back to close. */
export const isSheetOpen = computed(
  () =>
    question.value?.kind === "consent" ||
    (overlay.value !== undefined && !walkthrough.value && !plan.value) ||
    (isConsoleOpen.value && !matchMedia(ROOM_FOR_CONSOLE).matches),
);

export function closeOverlay(): void {
  overlay.value = undefined;
}

/** Shows the answer to what was `typed`. */
export function showUpdate(update: Update, typed?: string): void {
  batch(() => {
    const isRefused = update.commands.length === 0 && typed !== undefined;
    const ending = update.change === "play" ? update.table?.ending : undefined;
    const lines = ending ? [...update.log, verdictOf(ending)] : update.log;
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
    question.value = update.question;
    prompt.value = update.prompt;
    if (update.change === "play") {
      cursor.value = undefined;
    }
    // A proof is read with a flag in hand, and a slip should not cost it, or a plan.
    const keepsProof =
      update.change === "flags" || (isRefused && !update.reply && !update.question);
    // The menu can be opened before the engine's first answer, which must not shut it.
    const keepsMenu = overlay.value?.kind === "menu" && update.commands.length === 0;
    if (!keepsMenu && !((walkthrough.value || plan.value) && keepsProof)) {
      overlay.value = update.reply;
      slideNumber.value = 0;
    }
    turnNumber.value += 1;
  });
}

/** Adds the warnings of an update that was only about storage. */
export function showWarnings(update: Update): void {
  if (update.log.length > 0) {
    addToLog([], update.log);
    news.value = [...news.value, ...update.log];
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
