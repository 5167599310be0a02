import './replay.css';
import { useLayoutEffect } from 'preact/hooks';
import { type GameModule, wordsFor } from '../../room/game-entry.ts';
import { LostPage } from '../../room/lost-page.tsx';
import type { Room } from '../../room/room.ts';
import { useRoomNews } from '../../room/room-news.ts';
import { replayPath } from '../../room/room-path.ts';
import { Loading } from '../../ui/loading.tsx';
import { wordsOf } from '../../words/page-words.ts';
import { ReplayBar } from './replay-bar.tsx';
import { type Moments, useMoments } from './use-moments.ts';
import { usePastRoom } from './use-past-room.ts';
import { usePlayback, useReplayKeys } from './use-playback.ts';

const t = wordsOf('replay');

/** Safari refuses to change the address more than a few times a second. */
const ADDRESS_DELAY_MS = 350;

interface ReplayProps {
  room: Room;
  module: GameModule;
  /** The version to open at. */
  at: number;
}

function Player({ room, module, at, moments }: ReplayProps & { moments: Moments }) {
  const playback = usePlayback(moments, at);
  const past = usePastRoom(room, moments, playback);
  useRoomNews(past);
  useReplayKeys(playback);
  useLayoutEffect(() => {
    const note = () => history.replaceState(null, '', replayPath(room.code, past.v));
    const timer = setTimeout(note, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [past.v]);
  return (
    <div class="replay">
      <ReplayBar code={room.code} playback={playback} />
      <div class="replay-screen">
        <module.Screen room={{ ...past, words: wordsFor(module, past.state) }} />
      </div>
    </div>
  );
}

/** Shows any ended game again, by handing its own screen the room as it stood at each moment. */
export function Replay(props: ReplayProps) {
  const moments = useMoments(props.room);
  if (moments === 'loading') return <Loading />;
  if (moments === 'failed') return <LostPage title={t('failed')} hint={t('failed-hint')} canReload />;
  return <Player {...props} moments={moments} />;
}
