import type { VNode } from "preact";
import type { Offer } from "#engine";
import { Icon } from "../art/Icon.tsx";
import { control, take } from "../play/actions.ts";
import { isFlagging } from "../play/state.ts";

interface IconProps {
  icon: string;
  label: string;
  onClick(): void;
  isDisabled?: boolean;
  /** The id of what it acts on, where there are several like it. */
  about?: string;
  /** Whether a quick second press is meant. */
  repeats?: boolean;
}

export function IconButton(props: IconProps): VNode {
  const { icon, label, onClick, isDisabled, about, repeats } = props;
  return (
    <button
      type="button"
      class="icon-button"
      data-icon={icon}
      data-repeats={repeats}
      aria-label={label}
      aria-describedby={about}
      title={label}
      aria-disabled={isDisabled}
      onClick={isDisabled ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

/**
 * One that is not open can still be pressed, and the engine then says why not.
 * One that `isPressed` waits for its target, and another press lets it go.
 */
export function Tool({ offer, isPressed }: { offer: Offer; isPressed?: boolean }): VNode {
  return (
    <button
      type="button"
      class="button tool"
      data-command={offer.command}
      data-repeats={offer.repeats}
      aria-disabled={!offer.isOpen}
      aria-pressed={isPressed}
      onClick={() => (isPressed ? control("leaveMode") : take(offer))}
    >
      <Icon name={offer.icon ?? offer.command} />
      {offer.label}
    </button>
  );
}

interface ModeProps {
  icon: string;
  label: string;
  isOn: boolean;
  toggle(): void;
}

/** A tool that changes what a tap on the table means. */
export function Mode({ icon, label, isOn, toggle }: ModeProps): VNode {
  return (
    <button
      type="button"
      class="button tool"
      aria-label={`${label} mode`}
      aria-pressed={isOn}
      onClick={toggle}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}

export function FlagMode(): VNode {
  const toggle = (): void => {
    isFlagging.value = !isFlagging.value;
  };
  return <Mode icon="flag" label="Flag" isOn={isFlagging.value} toggle={toggle} />;
}
