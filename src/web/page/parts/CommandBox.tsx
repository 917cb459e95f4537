import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { submit } from "../play/actions.ts";
import { consult } from "../play/jobs.ts";
import { isConsoleOpen, prompt } from "../play/state.ts";

const MOST_COMPLETIONS = 6;

/** The lines typed in this tab, oldest first. */
const typedLines: string[] = [];

const completionsOf = (line: string): Promise<string[]> =>
  consult((engine) => engine.complete(line));

/** Takes any line, with history on the arrows and completion on Tab. */
export function CommandBox(): VNode {
  const input = useRef<HTMLInputElement>(null);
  const line = useSignal("");
  const completions = useSignal<string[]>([]);
  const linesBack = useRef(0);

  const isOpen = isConsoleOpen.value;
  useEffect(() => (isOpen ? input.current?.focus() : undefined), [isOpen]);

  async function edit(text: string): Promise<void> {
    line.value = text;
    const found = text === "" ? [] : await completionsOf(text);
    if (line.value === text) {
      completions.value = found.filter((whole) => whole !== text).slice(0, MOST_COMPLETIONS);
    }
  }

  function send(text: string): void {
    if (text.trim() !== "" && !text.includes("\n") && text !== typedLines.at(-1)) {
      typedLines.push(text);
    }
    linesBack.current = 0;
    edit("");
    submit(text);
  }

  function recall(step: number): void {
    linesBack.current = Math.max(0, Math.min(typedLines.length, linesBack.current + step));
    edit(typedLines[typedLines.length - linesBack.current] ?? "");
  }

  function onKeyDown(event: KeyboardEvent): void {
    // After a whole word Tab moves on, so that the box is no trap.
    const [completion] = /\S$/.test(line.value) ? completions.value : [];
    if (event.shiftKey) {
      return;
    }
    if (event.key === "Tab" && completion) {
      edit(completion);
    } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      recall(event.key === "ArrowUp" ? 1 : -1);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** The box would join the lines of a paste into one. */
  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.trim().includes("\n")) {
      event.preventDefault();
      send(line.value + pasted);
    }
  }

  return (
    <form
      class="command"
      onSubmit={(event) => {
        event.preventDefault();
        send(line.value);
      }}
    >
      <span aria-hidden="true">{prompt.value.endsWith("> ") ? prompt.value : "> "}</span>
      <input
        ref={input}
        id="command"
        aria-label="Command"
        placeholder="Type a command, or help"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="send"
        value={line.value}
        onInput={(event) => edit(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      />
      <div class="completions">
        {completions.value.map((whole) => (
          <button
            key={whole}
            type="button"
            tabIndex={-1}
            // So that the box keeps the focus.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => edit(whole)}
          >
            {whole.trimEnd().split(" ").at(-1)}
          </button>
        ))}
      </div>
    </form>
  );
}
