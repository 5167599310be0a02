import type { Player } from '@turnhall/shared/protocol/state';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { partText } from '../../words/page-words.ts';
import { mutedPlayers, setMuted } from './muted-players.ts';

/** The way to unmute; nothing while nobody is muted. */
export function MutedList() {
  const [isOpen, setOpen] = useState(false);
  const muted = mutedPlayers.value;
  if (muted.length === 0) return null;

  function unmute(player: Player) {
    setOpen(false);
    setMuted(player, false);
    toast(partText('mute.undone', { name: player.name }));
  }

  return (
    <>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        {partText('mute.list', { number: muted.length })}
      </button>
      {isOpen && (
        <Dialog title={partText('mute.title')} onClose={() => setOpen(false)}>
          <ul class="stack">
            {[...muted].reverse().map((player) => (
              <li key={player.id} class="chat-spread row">
                <bdi class="clipped">{player.name}</bdi>
                <button
                  type="button"
                  class="button small"
                  aria-label={partText('mute.undo-of', { name: player.name })}
                  onClick={() => unmute(player)}
                >
                  {partText('mute.undo')}
                </button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
