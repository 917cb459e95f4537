/** What a player has chosen about the page itself. Where storage is blocked, it lasts for one visit. */

import { signal } from "@preact/signals";
import { unlessBlocked } from "../engine/blocked.ts";

export interface Preference<Choice extends string> {
  readonly choices: Choice[];
  readonly value: Choice;
  set(choice: Choice): void;
}

export const theme = preference("theme", ["automatic", "light", "dark"], "automatic");
export const longPress = preference("long-press", ["short", "medium", "long"], "medium");
export const skipsLessons = preference("skips-lessons", ["no", "yes"], "no");
export const knowsOfRisk = preference("knows-of-risk", ["no", "yes"], "no");
/** The database is slow to say so, and a newcomer's first screen is drawn without it. */
export const hasStored = preference("has-stored", ["no", "yes"], "no");

function preference<Choice extends string>(
  name: string,
  choices: Choice[],
  usual: NoInfer<Choice>,
): Preference<Choice> {
  const key = `tokimon/${name}`;
  const stored = unlessBlocked(() => localStorage.getItem(key));
  const chosen = signal(choices.find((choice) => choice === stored) ?? usual);
  return {
    choices,
    get value() {
      return chosen.value;
    },
    set(choice) {
      chosen.value = choice;
      unlessBlocked(() => localStorage.setItem(key, choice));
    },
  };
}
