/** Who this tab is. To the store it is a prompt, like one in a terminal. */

const PREVIOUS = "tokimon/prompt";

/** New on every load, since a duplicated tab inherits all that its twin remembers. */
export const prompt = crypto.getRandomValues(new Uint32Array(2)).join("x");

/** The prompt whose session this tab had before it was reloaded. */
export function previousPrompt(): string | undefined {
  try {
    return sessionStorage.getItem(PREVIOUS) ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberPrompt(): void {
  try {
    sessionStorage.setItem(PREVIOUS, prompt);
  } catch {
    // Then a reload opens the first screen, which offers the game if it was kept.
  }
}

/** Holds a lock for as long as the tab lives. A page served over plain HTTP has none. */
export function announcePrompt(): void {
  navigator.locks?.request(prompt, () => new Promise(() => {})).catch(() => {});
}

export async function openPrompts(): Promise<string[]> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return locks?.held?.flatMap((lock) => lock.name ?? []) ?? [];
}
