import { Icon } from './icon.tsx';

interface QuietButtonProps {
  icon: string;
  text: string;
  /** Says in full what it does, since a compact button shows only its icon. */
  label: string;
  isCompact?: boolean;
  onClick(): void;
}

/** For what is seldom wanted, beside a seat. */
export function QuietButton({ icon, text, label, isCompact, onClick }: QuietButtonProps) {
  return (
    <button
      type="button"
      class="button small quiet"
      aria-label={label}
      title={label}
      data-compact={isCompact}
      onClick={onClick}
    >
      <Icon path={icon} />
      {!isCompact && text}
    </button>
  );
}
