import { mdiSourceBranch } from '@mdi/js';
import { legalMoves, type Position } from '@turnhall/shared/games/chess/board';
import { makeFen } from '@turnhall/shared/games/chess/fen';
import { useState } from 'preact/hooks';
import { NewGameDialog } from '../../../room/new-game-dialog.tsx';
import type { Room } from '../../../room/room.ts';
import { session } from '../../../session/session.ts';
import { Icon } from '../../../ui/icon.tsx';
import type { Moment } from '../play/line.ts';
import { t } from '../words.ts';

const optionsAt = (position: Position) => ({ rules: position.rules, fen: makeFen(position) });

/** Opens a new room at the position being looked at. */
export function PlayFromHere({ room, moment: { position, captured } }: { room: Room; moment: Moment }) {
  const [initial, setInitial] = useState<object>();
  const isOver = captured.some(({ role }) => role === 'king') || legalMoves(position).length === 0;
  return (
    <>
      <button type="button" class="button" disabled={isOver} onClick={() => setInitial(optionsAt(position))}>
        <Icon path={mdiSourceBranch} />
        {t('play-from-here')}
      </button>
      {initial && session.value && (
        <NewGameDialog
          game={room.game}
          session={session.value}
          initial={initial}
          onClose={() => setInitial(undefined)}
        />
      )}
    </>
  );
}
