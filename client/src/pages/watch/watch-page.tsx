import './watch-page.css';
import { mdiSkipNext } from '@mdi/js';
import { LostPage } from '../../room/lost-page.tsx';
import { roomPath } from '../../room/room-path.ts';
import type { Session } from '../../session/session.ts';
import { Icon } from '../../ui/icon.tsx';
import { Loading } from '../../ui/loading.tsx';
import { partText } from '../../words/page-words.ts';
import { RoomPage } from '../room/room-page.tsx';
import { useLiveliest } from './use-liveliest.ts';

export function WatchPage({ session }: { session: Session }) {
  const [{ room, hasLooked, others }, skip] = useLiveliest(session.player.id);
  if (!hasLooked) return <Loading />;
  if (!room) return <LostPage title={partText('watch.quiet')} hint={partText('watch.quiet-hint')} />;
  return (
    <>
      <div class="watch-bar">
        <p>{partText('watch.following')}</p>
        <a class="button small" href={roomPath(room)}>
          {partText('watch.stay')}
        </a>
        <button type="button" class="button small" disabled={others.length === 0} onClick={skip}>
          <Icon path={mdiSkipNext} />
          {partText('watch.next')}
        </button>
      </div>
      <RoomPage key={room} code={room} session={session} />
    </>
  );
}
