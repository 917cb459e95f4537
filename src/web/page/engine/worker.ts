/** The engine's thread. Nothing that takes long happens anywhere else. */

import { expose } from "comlink";
import type { CallResult, Lobby, World } from "#engine";
import init, { Engine, maxScriptBytes, run } from "#engine";
import { unpacked } from "./unpack.ts";

const MS_BETWEEN_REPORTS = 100;

let engine: Engine;

function inWorld(world: World): Engine {
  engine.observe(world);
  return engine;
}

const api = {
  async start(packed: string, id: string, report: (positions: number) => void): Promise<void> {
    await init({ module_or_path: unpacked(packed) });
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    let reported = 0;
    engine = new Engine(id, seed, (positions: number) => {
      if (performance.now() - reported > MS_BETWEEN_REPORTS) {
        reported = performance.now();
        report(positions);
      }
    });
  },
  async load(world: World, file: File, isImport: boolean): Promise<CallResult> {
    const bytes = await file.slice(0, maxScriptBytes() + 1).arrayBuffer();
    return inWorld(world).load(file.name, new Uint8Array(bytes), isImport);
  },
  submit: (world: World, line: string): CallResult => inWorld(world).submit(line),
  tap: (world: World, line: string): CallResult => inWorld(world).tap(line),
  followLink: (world: World, script: string): CallResult => inWorld(world).followLink(script),
  cancel: (world: World): CallResult => inWorld(world).cancel(),
  checkStore: (world: World, areLost: boolean): CallResult => inWorld(world).checkStore(areLost),
  resumeClocks: (world: World): void => inWorld(world).resumeClocks(),
  open: (world: World, previous?: string): CallResult => inWorld(world).open(previous),
  takeOver: (world: World, script: string): CallResult => inWorld(world).takeOver(script),
  lobby: (world: World): Lobby => inWorld(world).lobby(),
  complete: (line: string): string[] => engine.complete(line),
  run,
};

export type Api = typeof api;

expose(api);
