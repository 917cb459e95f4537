import type { VNode } from "preact";
import type { TextLine, TextSpan } from "#engine";
import { take } from "../play/actions.ts";

/** The engine's text. It is only ever set as text, whoever wrote it. */
export function Lines({ lines }: { lines: TextLine[] }): VNode {
  return (
    <>
      {lines.map((line, place) => (
        <p key={place} class="line" data-role={line.role} data-fixed={line.isFixed}>
          {line.spans.map(drawSpan)}
        </p>
      ))}
    </>
  );
}

function drawSpan({ text, tone, link }: TextSpan): VNode {
  return link ? (
    <button type="button" data-tone={tone} onClick={() => take(link)}>
      {text}
    </button>
  ) : (
    <span data-tone={tone}>{text}</span>
  );
}
