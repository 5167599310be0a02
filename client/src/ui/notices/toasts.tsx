import './toasts.css';
import { signal } from '@preact/signals';

const SHOWN_MS = 4500;
const MOST = 3;

interface Toast {
  id: number;
  text: string;
}

const toasts = signal<Toast[]>([]);
let lastId = 0;

/** Shows a sentence for a few seconds, and has a screen reader say it. */
export function toast(text: string): void {
  const id = ++lastId;
  toasts.value = [...toasts.peek().filter((other) => other.text !== text), { id, text }].slice(-MOST);
  setTimeout(() => {
    toasts.value = toasts.peek().filter((other) => other.id !== id);
  }, SHOWN_MS);
}

export function Toasts() {
  return (
    <div class="toasts" aria-live="polite">
      {toasts.value.map(({ id, text }) => (
        <p key={id} class="toast">
          {text}
        </p>
      ))}
    </div>
  );
}
