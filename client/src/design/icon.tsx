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
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ path, label, disabled, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon path={path} />
    </button>
  );
}
