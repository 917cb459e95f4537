import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Walkthrough as View } from "#engine";
import { Icon } from "../art/Icon.tsx";
import { tap } from "../play/actions.ts";
import { closeAll, slide, slideNumber } from "../play/layers.ts";
import { cursor } from "../play/state.ts";
import { FlagMode, IconButton } from "./Buttons.tsx";
import { Lines } from "./Lines.tsx";
import { Scroller } from "./Scroller.tsx";

function close(): void {
  closeAll(({ kind }) => kind === "walkthrough");
}

/** The words of a hint or a review. The table draws the marks that go with them. */
export function Walkthrough({ view, canFlag }: { view: View; canFlag: boolean }): VNode {
  const { title, slides, advice } = view;
  const [number, plan] = [slideNumber.value, slide.value?.plan];
  const turnBy = (step: number) => (): void => {
    slideNumber.value += step;
  };
  const finish = (): void => {
    close();
    cursor.value = undefined;
    if (advice) {
      tap(advice.command);
    }
  };
  const onward =
    number + 1 < slides.length
      ? { label: "Next", act: turnBy(1) }
      : { label: advice?.label ?? "Done", act: finish };

  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const chosenCard = document.querySelector<HTMLElement>(".hand :focus");
    if (document.activeElement?.id !== "command") {
      button.current?.focus();
    }
    return () => chosenCard?.focus();
  }, []);

  return (
    <section class="walkthrough panel" aria-label={title}>
      <Scroller class="words" topic={slide.value}>
        <div>
          <Lines key={number} lines={slide.value?.words ?? []} />
        </div>
      </Scroller>
      <footer>
        <h2>
          {title} {slides.length > 1 && <small>{`${number + 1} of ${slides.length}`}</small>}
        </h2>
        {canFlag && <FlagMode />}
        {plan && (
          <button
            type="button"
            class="button tool"
            aria-label={plan.label}
            onClick={() => tap(plan.command)}
          >
            <Icon name="plan" />
            Plan
          </button>
        )}
        {slides.length > 1 && (
          <IconButton
            icon="back"
            label="Previous step"
            isDisabled={number === 0}
            onClick={turnBy(-1)}
          />
        )}
        <button ref={button} type="button" class="button primary" onClick={onward.act}>
          {onward.label}
          <Icon name="next" />
        </button>
        {/* A quick tap on the tool that comes under it is dropped, so that must not be Flag. */}
        <IconButton icon="close" label={`Close the ${title.toLowerCase()}`} onClick={close} />
      </footer>
    </section>
  );
}
