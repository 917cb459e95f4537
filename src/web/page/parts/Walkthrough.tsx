import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Walkthrough as View } from "#engine";
import { Icon } from "../art/Icon.tsx";
import { tap } from "../play/actions.ts";
import { closeOverlay, cursor, slide, slideNumber } from "../play/state.ts";
import { IconButton } from "./Buttons.tsx";
import { Lines } from "./Lines.tsx";

/** The words of a hint or a review. The table draws the marks that go with them. */
export function Walkthrough({ view }: { view: View }): VNode {
  const { title, slides, advice } = view;
  const number = slideNumber.value;
  const turnBy = (step: number) => (): void => {
    slideNumber.value += step;
  };
  const finish = (): void => {
    closeOverlay();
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
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div id="slide" class="words" aria-live="polite" tabIndex={0}>
        <Lines key={number} lines={slide.value?.words ?? []} />
      </div>
      <footer>
        <IconButton
          icon="close"
          label={`Close the ${title.toLowerCase()}`}
          onClick={closeOverlay}
        />
        <h2>
          {title} {slides.length > 1 && <small>{`${number + 1} of ${slides.length}`}</small>}
        </h2>
        {slides.length > 1 && (
          <IconButton
            icon="back"
            label="Previous step"
            isDisabled={number === 0}
            repeats
            onClick={turnBy(-1)}
          />
        )}
        <button
          ref={button}
          type="button"
          class="button primary"
          aria-describedby="slide"
          data-repeats={onward.label === "Next"}
          onClick={onward.act}
        >
          {onward.label}
          <Icon name="next" />
        </button>
      </footer>
    </section>
  );
}
