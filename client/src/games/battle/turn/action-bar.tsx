import './action-bar.css';
import { useId } from 'preact/hooks';
import type { Room } from '../../../room/room.ts';
import { showRefusal } from '../../../room/room-sounds.ts';
import { Icon } from '../../../ui/icon.tsx';
import { wordsOf } from '../../../words/page-words.ts';

const t = wordsOf('battle');

export interface ActionButton {
  id: string;
  /** One of `@mdi/js`'s paths. */
  icon: string;
  label: string;
  /** A figure or a word or two, under the label. */
  detail?: string;
  /** Why it cannot be done now. A press then says so. */
  refusal?: string;
  isMain?: boolean;
  onPress(): void;
}

interface ActionBarProps {
  prompt: string;
  buttons: ActionButton[];
  isPending: boolean;
}

/** What a player can do now. Give it a new `key` at each step, so that the focus starts afresh. */
export function ActionBar({ prompt, buttons, isPending }: ActionBarProps) {
  const promptId = useId();
  return (
    <div class="action-bar" data-pending={isPending || undefined}>
      <p id={promptId}>{isPending ? t('action.sending') : prompt}</p>
      <fieldset aria-label={t('action.list')} aria-describedby={promptId} disabled={isPending}>
        {buttons.map(({ id, icon, label, detail, refusal, isMain, onPress }) => (
          <button
            key={id}
            type="button"
            class={isMain ? 'button primary' : 'button'}
            data-action={id}
            aria-disabled={refusal !== undefined || undefined}
            title={refusal}
            onClick={() => (refusal === undefined ? onPress() : showRefusal(refusal))}
          >
            <span>
              <Icon path={icon} />
              {label}
            </span>
            {detail && <small>{detail}</small>}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

function waitingSentence({ mySeats, words }: Room, order: readonly string[]): string {
  if (mySeats.length === 0) return t('turn.watching');
  const count = order.findIndex((seat) => mySeats.includes(seat));
  const seat = order[count];
  if (seat === undefined) return t('turn.all-out');
  const name = words.seat(seat);
  return count > 1 ? t('turn.later', { count, name }) : t('turn.next', { name });
}

/** In place of the actions, while others act: when the reader's turn will come. */
export function Waiting({ room, order, hint }: { room: Room; order: readonly string[]; hint: string }) {
  return (
    <div class="action-wait">
      <p>{waitingSentence(room, order)}</p>
      <p class="hint">{hint}</p>
    </div>
  );
}
