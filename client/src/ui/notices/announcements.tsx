import { signal } from '@preact/signals';

const KEPT = 4;

const said = signal<{ id: number; text: string }[]>([]);

/** Has a screen reader say what others can see. Lines are added, so that none cuts another short. */
export function announce(text: string): void {
  const lines = said.peek();
  said.value = [...lines, { id: (lines.at(-1)?.id ?? 0) + 1, text }].slice(-KEPT);
}

export function Announcements() {
  return (
    <div class="announcements unseen" aria-live="polite">
      {said.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
