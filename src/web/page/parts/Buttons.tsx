import type { VNode } from "preact";
import type { Offer } from "#engine";
import { Icon } from "../art/Icon.tsx";
import { take } from "../play/actions.ts";

interface IconProps {
  icon: string;
  label: string;
  onClick(): void;
  isDisabled?: boolean;
  /** The id of what it acts on, where there are several like it. */
  about?: string;
}

export function IconButton({ icon, label, onClick, isDisabled, about }: IconProps): VNode {
  return (
    <button
      type="button"
      class="icon-button"
      data-icon={icon}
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

/** One that is not open can still be pressed, and the engine then says why not. */
export function Tool({ offer }: { offer: Offer }): VNode {
  return (
    <button
      type="button"
      class="button tool"
      data-command={offer.command}
      aria-disabled={!offer.isOpen}
      onClick={() => take(offer)}
    >
      <Icon name={offer.command} />
      {offer.label}
    </button>
  );
}
