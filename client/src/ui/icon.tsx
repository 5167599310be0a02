/** `path` is one of `@mdi/js`'s. */
export function Icon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface IconButtonProps {
  path: string;
  label: string;
  isPressed?: boolean;
  /** Dims it. A button that was truly disabled would drop the focus. */
  isIdle?: boolean;
  /** Whether each of several quick presses counts. */
  repeats?: boolean;
  onClick(): void;
}

export function IconButton({ path, label, isPressed, isIdle, repeats, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={isPressed}
      aria-disabled={isIdle}
      data-repeats={repeats}
      onClick={onClick}
    >
      <Icon path={path} />
    </button>
  );
}
