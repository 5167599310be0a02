import type { Player } from '@turnhall/shared/protocol/state';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { t } from '../../words/page-words.ts';
import { mutedPlayers, setMuted } from './muted-players.ts';

/** The way to unmute; nothing while nobody is muted. */
export function MutedList() {
  const [isOpen, setOpen] = useState(false);
  const muted = mutedPlayers.value;
  if (muted.length === 0) return null;

  function unmute(player: Player) {
    setOpen(false);
    setMuted(player, false);
    toast(t('mute.undone', { name: player.name }));
  }

  return (
    <>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        {t('mute.list', { number: muted.length })}
      </button>
      {isOpen && (
        <Dialog title={t('mute.title')} onClose={() => setOpen(false)}>
          <ul class="stack">
            {[...muted].reverse().map((player) => (
              <li key={player.id} class="chat-spread row">
                <bdi class="clipped">{player.name}</bdi>
                <button
                  type="button"
                  class="button small"
                  aria-label={t('mute.undo-of', { name: player.name })}
                  onClick={() => unmute(player)}
                >
                  {t('mute.undo')}
                </button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
