import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Share as View } from "#engine";
import { Icon } from "../art/Icon.tsx";
import { Result } from "../parts/Result.tsx";
import { linkTo } from "../play/links.ts";

/** A result that spoils nothing, and a link to the same puzzle. */
export function Share({ share }: { share: View }): VNode {
  const link = linkTo(share.invitation);
  // As a comment, the link can be pasted into a prompt with the rest.
  const text = `${share.text}\n# ${link}`;
  const box = useRef<HTMLTextAreaElement>(null);
  const note = useSignal("");

  async function copy(what: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(what);
      note.value = "Copied.";
    } catch {
      box.current?.select();
      note.value = "This browser will not copy for you. The text is selected above.";
    }
  }

  return (
    <div class="share">
      <div class="ticket">
        <h3>{share.ending.title}</h3>
        <Result ending={share.ending} />
      </div>
      <textarea
        ref={box}
        aria-label="Text to share"
        readOnly
        rows={text.split("\n").length}
        value={text}
      />
      <div class="choices">
        <button type="button" class="button" onClick={() => copy(link)}>
          Copy link
        </button>
        <button type="button" class="button primary" onClick={() => copy(text)}>
          <Icon name="copy" />
          Copy result
        </button>
      </div>
      <p role="status">{note.value}</p>
      {location.protocol === "file:" && (
        <small>
          This page is a file on your device, so a friend needs their own copy to follow the link.
        </small>
      )}
    </div>
  );
}
