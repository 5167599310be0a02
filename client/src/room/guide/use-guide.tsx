import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { wordsOf } from '../../words/page-words.ts';
import type { Guide } from '../game-entry.ts';
import { isMyTurn, type Room } from '../room.ts';
import { isTimeRunning } from '../time/clock-text.ts';

const t = wordsOf('guide');

/** A way to open the room's guide, which is fetched only then, and the dialog to render while it is open. */
export function useGuide(room: Room): { open(): void; dialog: ComponentChildren } {
  const [shown, setShown] = useState<{ Guide: Guide }>();

  function open() {
    room.game
      .load()
      .then((module) => module.loadGuide())
      .then(
        (Guide) => setShown({ Guide }),
        () => toast(t('failed')),
      );
  }

  const isWarned = isMyTurn(room) && isTimeRunning(room.state);
  const dialog = shown && (
    <Dialog title={t('title', { game: room.game.title() })} onClose={() => setShown(undefined)}>
      {/* The game goes on behind the dialog, unseen and unheard. */}
      <div class="guide-status" role="status">
        {isWarned && <p class="notice">{t('clock-runs')}</p>}
      </div>
      <shown.Guide options={room.state.options} rulesVersion={room.state.rulesVersion} />
    </Dialog>
  );
  return { open, dialog };
}
