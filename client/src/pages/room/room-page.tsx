import { formatRoomCode } from '@turnhall/shared/protocol/room-code';
import type { RoomState } from '@turnhall/shared/protocol/state';
import { useMemo } from 'preact/hooks';
import { findGame } from '../../games/list.ts';
import { useCode, wordsFor } from '../../room/game-entry.ts';
import { LostPage, UnloadedPart } from '../../room/lost-page.tsx';
import { makeRoom } from '../../room/room.ts';
import { RoomAlert } from '../../room/room-alert.tsx';
import { linkStatus, type Session } from '../../session/session.ts';
import { Loading } from '../../ui/loading.tsx';
import { partText, roomWords, t } from '../../words/page-words.ts';
import { useRoomClient } from './use-room-client.ts';

/** Fetched while the room is being joined, which need not wait for it. */
const FRAME = { load: () => import('./room-frame.tsx') };

/** A room that has stopped on a fault is still shown, but waits for nobody. */
const halted = (state: RoomState): RoomState => ({ ...state, toAct: [], deadline: undefined });

/** Joins a room and loads its game, or says why that cannot be done. */
export function RoomPage({ code, session }: { code: string; session: Session }) {
  const joined = useRoomClient(session.connection, code);
  const game = findGame(joined?.snapshot.state?.game);
  const module = useCode(game);
  const frame = useCode(FRAME);
  const isOffline = linkStatus.value === 'offline';
  const lostAt = useMemo(() => (isOffline ? session.connection.time.now() : undefined), [isOffline]);
  if (!joined) return <Loading />;

  const { client, snapshot } = joined;
  const { state, error } = snapshot;
  if (error?.code === 'not-found' || error?.code === 'bad-request') {
    return (
      <LostPage
        title={partText('lost.room')}
        hint={partText('lost.room-hint', { code: formatRoomCode(code) })}
      />
    );
  }
  const isStopped = error?.reason === 'room-stopped';
  if (isStopped && !state) {
    return <LostPage title={partText('lost.stopped')} hint={roomWords.error(error)} canReload />;
  }
  // An unknown token and a rate limit both mend themselves.
  if (error && !isStopped && error.code !== 'unauthorized' && error.retryAfterMs === undefined) {
    return <LostPage title={t('lost.trouble')} hint={roomWords.error(error)} canReload />;
  }
  if (state && (!game || module === 'failed' || frame === 'failed')) return <UnloadedPart />;

  const cause = error && roomWords.error(error);
  const heldUp = cause && error.retryAfterMs !== undefined ? t('shell.held-up', { cause }) : undefined;
  return (
    <>
      <RoomAlert text={isStopped ? cause : heldUp} />
      {state && game && typeof module === 'object' && typeof frame === 'object' ? (
        <frame.RoomFrame
          room={makeRoom({
            client,
            snapshot: { ...snapshot, state: isStopped ? halted(state) : state },
            session,
            game,
            words: wordsFor(module, state),
            lostAt,
          })}
          module={module}
        />
      ) : (
        <Loading />
      )}
    </>
  );
}
