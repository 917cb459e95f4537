/** Starts workers with the engine in them. */

import { proxy, type Remote, wrap } from "comlink";
import type { Api } from "./worker.ts";
import EngineWorker from "./worker.ts?worker&inline";

export type Engine = Remote<Api>;

export class WorkerBlocked extends Error {}

export interface Runner {
  engine: Engine;
  ready: Promise<void>;
  /** Ends the worker, whatever it is doing. Its open calls are never answered. */
  end(): void;
}

export function startRunner(id: string, onProgress: (positions: number) => void): Runner {
  const packed = document.getElementById("engine")?.textContent ?? "";
  const worker = new EngineWorker();
  const engine = wrap<Api>(worker);
  const ready = new Promise<void>((resolve, reject) => {
    // A worker that is blocked answers no call, so nothing else would tell of it.
    worker.addEventListener("error", () => reject(new WorkerBlocked()));
    engine.start(packed, id, proxy(onProgress)).then(resolve, reject);
  });
  return { engine, ready, end: () => worker.terminate() };
}

/** Runs a script in a worker of its own, so it touches no game and no storage. */
export async function runScript(script: string, name = "-"): Promise<string[]> {
  const runner = startRunner("script", () => {});
  try {
    await runner.ready;
    return await runner.engine.run(name, script);
  } finally {
    runner.end();
  }
}
