import type { VNode } from 'preact';
import { Icon, type IconName } from './icon';

interface ActionProps {
  readonly label: string;
  readonly icon?: IconName;
  readonly iconOnly?: boolean;
  readonly primary?: boolean;
  readonly enabled?: boolean;
  /** Whether it is meant to be pressed in quick succession, so that a double tap counts twice. */
  readonly repeats?: boolean;
  readonly onClick: () => void;
}

/** A button that keeps the keyboard's focus when pressing it switches it off, as the last undo does. */
export function Action({
  label,
  icon,
  iconOnly = false,
  primary,
  enabled = true,
  repeats,
  onClick,
}: ActionProps): VNode {
  return (
    <button
      type="button"
      class={primary ? 'primary' : undefined}
      aria-disabled={!enabled}
      data-taps={repeats && 'repeated'}
      onClick={enabled ? onClick : undefined}
      {...(iconOnly && { class: 'icon-only', 'aria-label': label, title: label })}
    >
      {icon && <Icon name={icon} />}
      {!iconOnly && label}
    </button>
  );
}
