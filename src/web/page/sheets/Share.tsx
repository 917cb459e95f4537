import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { ShareView, TicketView } from "#engine";
import { Fokimon } from "../art/Fokimon.tsx";
import { Icon } from "../art/Icon.tsx";
import { Tokimon } from "../art/Tokimon.tsx";
import { addressOf, isOnTheWeb } from "../play/links.ts";

/** Puzzles and results that spoil nothing, as a message for a friend. */
export function Share({ share }: { share: ShareView }): VNode {
  const link = share.link ? addressOf(share.link) : "";
  const text = `${share.words}\n${link}`;
  const box = useRef<HTMLTextAreaElement>(null);
  const note = useSignal("");

  async function copy(what: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(what);
      note.value = "Copied.";
    } catch {
      box.current?.select();
      note.value = "This browser will not copy for you. The text is selected below.";
    }
  }

  function send(): void {
    navigator
      .share({ text })
      .catch(({ name }: DOMException) => (name === "AbortError" ? undefined : copy(text)));
  }

  const canSend = "share" in navigator;
  return (
    <div class="share">
      {share.tickets.map((ticket) => (
        <Ticket key={ticket.title} ticket={ticket} />
      ))}
      <ul class="squares key" aria-label="What the squares mean">
        {[...new Set(share.tickets.flatMap(({ strip }) => strip))].map((square) => (
          <li key={square}>
            <i data-square={square} /> {square}
          </li>
        ))}
      </ul>
      {canSend && (
        <button type="button" class="button primary" onClick={send}>
          <Icon name="share" />
          Send to a friend
        </button>
      )}
      <div class="choices">
        <button type="button" class="button" onClick={() => copy(link)}>
          Copy link
        </button>
        <button
          type="button"
          class={canSend ? "button" : "button primary"}
          onClick={() => copy(text)}
        >
          <Icon name="copy" />
          {share.tickets[0]?.result ? "Copy result" : "Copy message"}
        </button>
      </div>
      <p role="status">{note.value}</p>
      <textarea
        ref={box}
        aria-label="Text to share"
        readOnly
        rows={text.split("\n").length}
        value={text}
      />
      {!isOnTheWeb && (
        <small>
          This page is a file on your device, so a friend adds the link to their own copy, or pastes
          the text into its command box.
        </small>
      )}
    </div>
  );
}

function Ticket({ ticket }: { ticket: TicketView }): VNode {
  const { title, isLost, strip, result, remarks } = ticket;
  return (
    <div class="ticket result" data-won={!isLost}>
      {isLost ? <Fokimon /> : <Tokimon isGlad />}
      <div>
        <h3>
          {title.split(/(?<=, )/).map((part) => (
            <span key={part}>{part}</span>
          ))}
        </h3>
        {strip.length > 0 && (
          <div class="squares" role="img" aria-label={strip.join(", ")}>
            {strip.map((square, place) => (
              <i key={place} data-square={square} title={square} />
            ))}
          </div>
        )}
        {result && <p>{result}</p>}
        {remarks && <p class="remarks">{remarks}</p>}
      </div>
    </div>
  );
}
