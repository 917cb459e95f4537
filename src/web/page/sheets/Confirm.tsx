import type { VNode } from "preact";

interface Props {
  yes: string;
  no: string;
  onYes(): void;
  onNo(): void;
  children: string;
}

export function Confirm({ yes, no, onYes, onNo, children }: Props): VNode {
  return (
    <>
      <p>{children}</p>
      <div class="choices">
        <button type="button" class="button" onClick={onNo}>
          {no}
        </button>
        <button type="button" class="button primary" onClick={onYes}>
          {yes}
        </button>
      </div>
    </>
  );
}
