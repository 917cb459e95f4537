import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../parts/Buttons.tsx";
import { Scroller } from "../parts/Scroller.tsx";
import { back } from "../play/actions.ts";
import { closeSheet } from "../play/layers.ts";

interface Props {
  title: string;
  onClose?(): void;
  children: ComponentChildren;
}

/** A modal dialog. The browser keeps the focus in it, and gives it back after. */
export function Sheet({ title, onClose = closeSheet, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  // A drag that ends outside is a click on the dialog too, so it matters where it began.
  const beganOutside = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same as a click outside
    <dialog
      ref={dialog}
      class="sheet panel"
      aria-label={title}
      onCancel={back}
      onPointerDown={(event) => {
        beganOutside.current = event.target === dialog.current;
      }}
      onClick={(event) => beganOutside.current && event.target === dialog.current && onClose()}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </header>
      <Scroller class="body" topic={title}>
        {children}
      </Scroller>
    </dialog>
  );
}
