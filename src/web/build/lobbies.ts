/** What the engine offers a newcomer, so that the page can draw it before the engine is up. */

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Lobby } from "#engine";
import { generated } from "./paths.ts";

/** Any week will do, from its Sunday. */
const WEEK = [10, 11, 12, 13, 14, 15, 16].map((day) => `2027-01-${day}`);

export async function firstLobbies(module: Buffer): Promise<Lobby[]> {
  // It is written by this very build.
  const glue = pathToFileURL(resolve(generated, "engine.js")).href;
  const { Engine, initSync }: typeof import("#engine") = await import(glue);
  initSync({ module });
  const engine = new Engine("build", 0, () => {});
  return WEEK.map((today) => {
    engine.observe({ today, now: 0 });
    return engine.lobby();
  });
}
