import type { World } from "#engine";
import { readTexts } from "./storage.ts";
import { openPrompts } from "./tab.ts";

/** All that the engine is told of the outside. With `trouble`, it tries to store nothing. */
export async function worldNow(trouble?: string): Promise<World> {
  const open = await openPrompts();
  const now = new Date();
  const onTheWall = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return {
    today: onTheWall.toISOString().slice(0, 10),
    stock: { texts: readTexts(), openPrompts: open, trouble, now: now.getTime() },
  };
}
