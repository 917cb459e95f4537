/**
 * Gives the engine one job at a time. A job that is stopped ends its worker, and a
 * new one takes over from the save of the last line that was answered.
 */

import type { CallResult, World } from "#engine";
import type { LegacyTexts } from "../engine/legacy.ts";
import { type Engine, startRunner } from "../engine/runner.ts";
import { remember, sessionId, tellOtherTabs } from "../engine/tab.ts";
import type { Answer } from "../engine/worker.ts";
import { worldNow } from "../engine/world.ts";
import { giveUp } from "../stuck.ts";
import { hasStored } from "./preferences.ts";
import { lobby, news, showTrouble, showUpdate, showWarnings, wait } from "./state.ts";

const MS_BEFORE_WAIT_SHOWS = 250;

export interface Job {
  /** What to call it if it takes long. */
  doing: string;
  work(engine: Engine): Promise<void>;
  /** When to stop it unasked, and what to say then. */
  limit?: { ms: number; words: string };
  canStop?: boolean;
  /** Whether it is a press, which is dropped if it has to wait behind an interruption. */
  isPress?: boolean;
}

let runner = startRunner(sessionId, showProgress);
let queue = Promise.resolve();
let timers: number[] = [];
let last: CallResult | undefined;
/** Counts the long waits, and the times that another tab has changed the table. */
let interruptions = 0;
/** Whether the engine has come. The first screen may take a press before that. */
let hasArrived = false;

export function enqueue(job: Job): void {
  const before = interruptions;
  if (job.isPress && !hasArrived) {
    after(MS_BEFORE_WAIT_SHOWS, () => {
      wait.value = { doing: "Loading the game", canStop: false };
    });
  }
  queue = queue.then(() => (job.isPress && interruptions > before ? undefined : carryOut(job)));
}

/** Asks something that is quick, and changes nothing. */
export async function consult<T>(ask: (engine: Engine) => Promise<T>): Promise<T> {
  return ask(await runner.engine);
}

/** Makes a call that may change the session, and shows its result once that is stored. */
export async function transact(
  call: (world: World) => Promise<Answer>,
  show: (result: CallResult) => void,
): Promise<void> {
  const { value: result, hasWritten, failure, warnings } = await call(worldNow());
  if (failure && result.isImport) {
    return stop(`Nothing was imported: ${failure}, and cannot hold this export.`);
  }
  last = result;
  interruptions += Number(result.update.hasCaughtUp);
  remember("lesson", result.unsaved.lesson);
  remember("file", result.unsaved.file);
  remember("aim", result.unsaved.aim);
  if (hasWritten) {
    remember("session", sessionId);
    hasStored.set("yes");
    tellOtherTabs("written");
  }
  show(result);
  if (warnings) {
    showWarnings(warnings);
  }
}

/** Has the next call take in what released pages have stored. */
export function takeInLegacy(texts: LegacyTexts | undefined): void {
  enqueue({ doing: "Opening", canStop: false, work: (engine) => engine.offerLegacy(texts) });
}

/** The time in which the page was hidden is no part of a game's. */
export function resumeClocks(): void {
  enqueue({
    doing: "Opening",
    canStop: false,
    work: (engine) => engine.resumeClocks(worldNow()),
  });
}

export function refreshLobby(): void {
  enqueue({
    doing: "Opening",
    canStop: false,
    async work(engine) {
      lobby.value = await engine.lobby(worldNow());
    },
  });
}

/** For a page that is about to be reloaded, which must not act on a late answer. */
export function endEngine(): void {
  runner.end();
}

/** Drops the job in hand and those behind it, and says `words`. */
export function stop(words: string): void {
  endWait();
  runner.end();
  runner = startRunner(sessionId, showProgress);
  queue = Promise.resolve();
  // If taking over fails too, it is not tried for ever.
  const { script, unsaved } = last ?? {};
  last = undefined;
  showTrouble(words);
  if (script && unsaved) {
    enqueue({
      doing: "Returning to your game",
      canStop: false,
      work: (engine) =>
        transact(
          (world) => engine.takeOver(world, script, unsaved),
          ({ update }) => showUpdate({ ...update, news: [...news.value, ...update.news] }),
        ),
    });
  }
  refreshLobby();
}

async function carryOut({ doing, work, limit, canStop = true }: Job): Promise<void> {
  const engine = await runner.engine.catch(giveUp);
  if (!engine) {
    return;
  }
  hasArrived = true;
  after(MS_BEFORE_WAIT_SHOWS, () => {
    wait.value = { doing, canStop };
    interruptions += Number(canStop);
  });
  if (limit) {
    after(limit.ms, () => stop(limit.words));
  }
  try {
    await work(engine);
    endWait();
  } catch (error) {
    stop(`That did not work, and your games are as they were. ${error}`);
  }
}

function showProgress(positions: number): void {
  wait.value = wait.value && { ...wait.value, positions };
}

function after(ms: number, act: () => void): void {
  timers.push(window.setTimeout(act, ms));
}

function endWait(): void {
  timers.forEach(clearTimeout);
  timers = [];
  wait.value = undefined;
}
