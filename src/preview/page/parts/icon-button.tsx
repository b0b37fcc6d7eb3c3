import type { LucideIcon } from 'lucide-preact';

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  /** The tooltip, where it says more than the label. */
  title?: string;
  disabled?: boolean;
  autofocus?: boolean;
  tabIndex?: number;
  onClick(): unknown;
}

export function IconButton({ icon: Icon, label, title = label, onClick, ...rest }: IconButtonProps) {
  return (
    <button type="button" class="icon quiet" aria-label={label} title={title} onClick={() => onClick()} {...rest}>
      <Icon size={17} aria-hidden="true" />
    </button>
  );
}
