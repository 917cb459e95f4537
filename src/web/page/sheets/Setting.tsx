import type { VNode } from "preact";
import type { Preference } from "../play/preferences.ts";

interface Props<Choice extends string> {
  label: string;
  preference: Preference<Choice>;
}

export function Setting<Choice extends string>({ label, preference }: Props<Choice>): VNode {
  return (
    <fieldset class="setting choices">
      <legend>{label}</legend>
      {preference.choices.map((choice) => (
        <button
          key={choice}
          type="button"
          class={choice === preference.value ? "button primary" : "button"}
          aria-pressed={choice === preference.value}
          onClick={() => preference.set(choice)}
        >
          {choice}
        </button>
      ))}
    </fieldset>
  );
}
