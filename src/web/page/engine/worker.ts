/** The engine's thread. Nothing that takes long happens anywhere else. */

import { expose } from "comlink";
import type { CallResult, Control, FileUse, Link, Lobby, Unsaved, Update, World } from "#engine";
import init, { Engine, maxScriptBytes, run } from "#engine";
import { Database, type Stored } from "./database.ts";
import type { LegacyTexts } from "./legacy.ts";
import { unpacked } from "./unpack.ts";

const MS_BETWEEN_REPORTS = 100;

/** The result of a call, once its changes are stored or the engine has been told that they are not. */
export type Answer = Stored<CallResult> & { warnings?: Update };

let engine: Engine;
let database: Database;

async function answer(world: World, call: () => CallResult): Promise<Answer> {
  const stored = await database.transact(world, call);
  if (!stored.failure || stored.value.isImport) {
    return stored;
  }
  const told = await database.transact(world, () => engine.writeAgain(), stored.failure);
  return { ...stored, warnings: told.value.update };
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
    database = new Database(engine);
  },
  /** They are taken in with the next call. */
  offerLegacy(texts: LegacyTexts | undefined): void {
    database.legacy = texts;
  },
  open: (world: World, previous: string | undefined, unsaved: Unsaved): Promise<Answer> =>
    answer(world, () => engine.open(previous, unsaved)),
  takeOver: (world: World, script: string, unsaved: Unsaved): Promise<Answer> =>
    answer(world, () => engine.takeOver(script, unsaved)),
  catchUp: (world: World): Promise<Answer> => answer(world, () => engine.catchUp()),
  submit: (world: World, line: string, isTyped: boolean): Promise<Answer> =>
    answer(world, () => engine.submit(line, isTyped)),
  control: (world: World, control: Control): Promise<Answer> =>
    answer(world, () => engine.control(control)),
  followLink: (world: World, link: Link): Promise<Answer> =>
    answer(world, () => engine.followLink(link)),
  async load(world: World, file: File, purpose: FileUse): Promise<Answer> {
    const bytes = await file.slice(0, maxScriptBytes() + 1).arrayBuffer();
    return answer(world, () => engine.load(file.name, new Uint8Array(bytes), purpose));
  },
  lobby: async (world: World): Promise<Lobby> =>
    (await database.transact(world, () => engine.lobby())).value,
  resumeClocks(world: World): void {
    engine.observe(world);
    engine.resumeClocks();
  },
  erase: (): Promise<void> => database.erase(),
  complete: (line: string): string[] => engine.complete(line),
  run,
};

export type Api = typeof api;

expose(api);
