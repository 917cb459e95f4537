/** Starts workers with the engine in them. */

import { proxy, type Remote, wrap } from "comlink";
import type { Api } from "./worker.ts";
import EngineWorker from "./worker.ts?worker&inline";

export type Engine = Remote<Api>;

export interface Runner {
  engine: Engine;
  ready: Promise<void>;
  /** Ends the worker, whatever it is doing. Its open calls are never answered. */
  end(): void;
}

/** Compiled once, however many workers use it. */
const module = compile();

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(document.getElementById("engine")?.textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place += 1) {
    packed[place] = text.charCodeAt(place);
  }
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(unpacked, { headers }));
}

export function startRunner(id: string, onProgress: (positions: number) => void): Runner {
  const worker = new EngineWorker();
  const engine = wrap<Api>(worker);
  const ready = module.then((compiled) => engine.start(compiled, id, proxy(onProgress)));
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
