import { Icon } from '../../../design/icon.tsx';

interface ToolButtonProps {
  path: string;
  label: string;
  isPressed?: boolean;
  /** Dims it. A button that was truly disabled would drop the focus. */
  isIdle?: boolean;
  onClick(): void;
}

export function ToolButton({ path, label, isPressed, isIdle, onClick }: ToolButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={isPressed}
      aria-disabled={isIdle}
      onClick={onClick}
    >
      <Icon path={path} />
    </button>
  );
}
