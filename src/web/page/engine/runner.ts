/** Starts workers with the engine in them. */

import { proxy, type Remote, wrap } from "comlink";
import { carried } from "./arrival.ts";
import type { Api } from "./worker.ts";
import EngineWorker from "./worker.ts?worker&inline";

export type Engine = Remote<Api>;

export class WorkerBlocked extends Error {}

export interface Runner {
  engine: Promise<Engine>;
  /** Ends the worker, whatever it is doing. Its open calls are never answered. */
  end(): void;
}

export function startRunner(id: string, onProgress: (positions: number) => void): Runner {
  try {
    const worker = new EngineWorker();
    return { engine: started(worker, id, onProgress), end: () => worker.terminate() };
  } catch {
    // WebKit refuses a worker at once, and other browsers by an event.
    return { engine: Promise.reject(new WorkerBlocked()), end() {} };
  }
}

async function started(
  worker: Worker,
  id: string,
  onProgress: (positions: number) => void,
): Promise<Engine> {
  const engine = wrap<Api>(worker);
  await new Promise((resolve, reject) => {
    worker.addEventListener("error", () => reject(new WorkerBlocked()));
    carried("engine")
      .then((packed) => engine.start(packed, id, proxy(onProgress)))
      .then(resolve, reject);
  });
  return engine;
}

/** Runs a script in a worker of its own, so it touches no game and no storage. */
export async function runScript(script: string, name = "-"): Promise<string[]> {
  const runner = startRunner("script", () => {});
  try {
    return await (await runner.engine).run(name, script);
  } finally {
    runner.end();
  }
}
