/**
 * Gives the engine one job at a time. A job that is stopped ends its worker, and a
 * new one takes over from the save of the last line that was answered.
 */

import type { CallResult, World } from "#engine";
import { type Engine, startRunner } from "../engine/runner.ts";
import { applyChanges, applyWhole, foreseeTrouble } from "../engine/storage.ts";
import { rememberSession, sessionId } from "../engine/tab.ts";
import { worldNow } from "../engine/world.ts";
import { giveUp } from "../stuck.ts";
import { lobby, question, showTrouble, showWarnings, wait } from "./state.ts";

const MS_BEFORE_WAIT_SHOWS = 250;

export interface Job {
  /** What to call it if it takes long. */
  doing: string;
  work(engine: Engine): Promise<void>;
  /** When to stop it unasked, and what to say then. */
  limit?: { ms: number; words: string };
  canStop?: boolean;
  /** Whether it is a press, which is dropped if it has to wait behind long work. */
  isPress?: boolean;
}

let runner = startRunner(sessionId, showProgress);
let queue = Promise.resolve();
let timers: number[] = [];
let save = "";
let isCheckDue = false;
let longWaits = 0;
/** Whether the engine has come. The first screen may take a press before that. */
let hasArrived = false;

export function enqueue(job: Job): void {
  const waitsBefore = longWaits;
  if (job.isPress && !hasArrived) {
    after(MS_BEFORE_WAIT_SHOWS, () => {
      wait.value = { doing: "Loading the game", canStop: false };
    });
  }
  queue = queue.then(() => (job.isPress && longWaits > waitsBefore ? undefined : carryOut(job)));
}

/** Asks something that is quick, and changes nothing. */
export async function consult<T>(ask: (engine: Engine) => Promise<T>): Promise<T> {
  return ask(await runner.engine);
}

/** Makes a call that may change the session, stores what it changed, and then shows it. */
export async function transact(
  call: (world: World) => Promise<CallResult>,
  show: (result: CallResult) => void,
): Promise<void> {
  const result = await call(worldNow(foreseeTrouble(save.length)));
  const trouble = (result.isImport ? applyWhole : applyChanges)(result.changes);
  if (trouble && result.isImport) {
    return stop(`Nothing was imported: ${trouble}, and cannot hold this export.`);
  }
  save = result.script;
  if (result.changes.length > 0 && !trouble) {
    rememberSession();
  }
  show(result);
  if (trouble) {
    const engine = await runner.engine;
    showWarnings((await engine.checkStore(worldNow(trouble), true)).update);
  }
}

/** Storage has no lock, so another tab may have written over a move of this one's. */
export function checkStore(): void {
  if (isCheckDue) {
    return;
  }
  isCheckDue = true;
  enqueue({
    doing: "Saving",
    canStop: false,
    work(engine) {
      isCheckDue = false;
      return transact(
        (world) => engine.checkStore(world, false),
        ({ update }) => showWarnings(update),
      );
    },
  });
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

/** Drops the job in hand and those behind it, and says `words`. */
export function stop(words: string): void {
  endWait();
  runner.end();
  runner = startRunner(sessionId, showProgress);
  queue = Promise.resolve();
  isCheckDue = false;
  // If taking over fails too, it is not tried for ever.
  const script = save;
  save = "";
  if (script) {
    enqueue({
      doing: "Returning to your game",
      canStop: false,
      work: (engine) =>
        transact(
          (world) => engine.takeOver(world, script),
          () => {},
        ),
    });
  }
  refreshLobby();
  question.value = undefined;
  showTrouble(words);
}

async function carryOut({ doing, work, limit, canStop = true }: Job): Promise<void> {
  const engine = await runner.engine.catch(giveUp);
  if (!engine) {
    return;
  }
  hasArrived = true;
  after(MS_BEFORE_WAIT_SHOWS, () => {
    wait.value = { doing, canStop };
    longWaits += Number(canStop);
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
