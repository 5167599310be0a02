import { formatRoomCode } from '@turnhall/shared/protocol/room-code';
import { findGame } from '../../games/list.ts';
import { useGameModule } from '../../room/game-entry.ts';
import { LostPage, UnloadedPart } from '../../room/lost-page.tsx';
import { makeRoom } from '../../room/room.ts';
import { RoomAlert } from '../../room/room-alert.tsx';
import type { Session } from '../../session/session.ts';
import { Loading } from '../../ui/loading.tsx';
import { roomWords, t } from '../../words/page-words.ts';
import { RoomFrame } from './room-frame.tsx';
import { useRoomClient } from './use-room-client.ts';

/** Joins a room and loads its game, or says why that cannot be done. */
export function RoomPage({ code, session }: { code: string; session: Session }) {
  const joined = useRoomClient(session.connection, code);
  const game = findGame(joined?.snapshot.state?.game);
  const module = useGameModule(game);
  if (!joined) return <Loading />;

  const { client, snapshot } = joined;
  const { state, error } = snapshot;
  if (error?.code === 'not-found' || error?.code === 'bad-request') {
    return <LostPage title={t('lost.room')} hint={t('lost.room-hint', { code: formatRoomCode(code) })} />;
  }
  if (error?.reason === 'room-stopped') {
    return <LostPage title={t('lost.stopped')} hint={roomWords.error(error)} canReload />;
  }
  // An unknown token and a rate limit both mend themselves.
  if (error && error.code !== 'unauthorized' && error.retryAfterMs === undefined) {
    return <LostPage title={t('lost.trouble')} hint={roomWords.error(error)} canReload />;
  }
  if (state && (!game || module === 'failed')) return <UnloadedPart />;

  const isLimited = error?.retryAfterMs !== undefined;
  return (
    <>
      <RoomAlert text={isLimited ? t('shell.held-up', { cause: roomWords.error(error) }) : undefined} />
      {state && game && typeof module === 'object' ? (
        <RoomFrame
          room={makeRoom({ client, snapshot: { ...snapshot, state }, session, game, words: module.words })}
          module={module}
        />
      ) : (
        <Loading />
      )}
    </>
  );
}
