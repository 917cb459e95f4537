import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { submit } from "../play/actions.ts";
import { consult } from "../play/jobs.ts";
import { isConsoleOpen, prompt } from "../play/state.ts";
import { rememberLine } from "../play/typedLines.ts";
import { Completions } from "./Completions.tsx";
import { useRecall } from "./useRecall.ts";

const NONE = -1;

/** Takes any line, with history on the arrows and completion on Tab. */
export function CommandBox(): VNode {
  const input = useRef<HTMLInputElement>(null);
  const typed = useSignal("");
  const choices = useSignal<string[]>([]);
  /** Which choice Tab has put in the place of what was typed. */
  const taken = useSignal(NONE);
  const recall = useRecall();
  const shown = (): string => choices.value[taken.value] ?? typed.value;

  const isOpen = isConsoleOpen.value;
  useEffect(() => (isOpen ? input.current?.focus() : undefined), [isOpen]);

  function show(text: string, offered: string[] = []): void {
    typed.value = text;
    choices.value = offered.filter((choice) => choice !== text);
    taken.value = NONE;
  }

  async function edit(text: string): Promise<void> {
    // Until the engine answers, Tab must not take a choice that no longer fits.
    const fits = (choice: string): boolean => choice.toLowerCase().startsWith(text.toLowerCase());
    show(text, choices.value.filter(fits));
    const found = text === "" ? [] : await consult((engine) => engine.complete(text));
    if (typed.value === text && taken.value === NONE) {
      show(text, found);
    }
  }

  function send(text: string): void {
    rememberLine(text);
    recall.reset();
    show("");
    submit(text);
  }

  /** Says whether it did. If not, Tab moves the focus as usual, so that the box is no trap. */
  function cycle(isBackwards: boolean): boolean {
    const [first, second] = choices.value;
    if (first === undefined || (isBackwards && taken.value === NONE)) {
      return false;
    }
    if (second === undefined) {
      edit(first);
    } else {
      taken.value = isBackwards ? taken.value - 1 : (taken.value + 1) % choices.value.length;
    }
    return true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    if (key === "Tab" && cycle(shiftKey)) {
      event.preventDefault();
    } else if (key === "Enter" && !event.isComposing) {
      // A sandboxed frame submits no form.
      event.preventDefault();
      send(shown());
    } else if ((key === "ArrowUp" || key === "ArrowDown") && !shiftKey) {
      event.preventDefault();
      edit(recall.older(key === "ArrowUp" ? 1 : -1, shown()));
    }
  }

  /** The box would join the lines of a paste into one. */
  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.trim().includes("\n")) {
      event.preventDefault();
      send(shown() + pasted);
    }
  }

  return (
    <form
      class="command"
      onSubmit={(event) => {
        event.preventDefault();
        send(shown());
      }}
    >
      <span aria-hidden="true">{prompt.value.endsWith("> ") ? prompt.value : "> "}</span>
      <input
        ref={input}
        id="command"
        aria-label="Command"
        placeholder="A command, or help"
        autocomplete="off"
        autocapitalize="off"
        // In lower case it would set Safari's property, to which "off" is true.
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="send"
        value={shown()}
        onInput={(event) => edit(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
        // So that Tab, on its way around the page, passes through.
        onBlur={() => show(shown())}
      />
      <Completions choices={choices.value} marked={Math.max(0, taken.value)} onChoose={edit} />
    </form>
  );
}
