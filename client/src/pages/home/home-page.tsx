import './home.css';
import {
  mdiAccountGroupOutline,
  mdiEyeOutline,
  mdiHistory,
  mdiLightningBolt,
  mdiTournament,
  mdiTrayArrowUp,
} from '@mdi/js';
import { useState } from 'preact/hooks';
import { ownPath } from '../../browser/page-facts.ts';
import { games } from '../../games/list.ts';
import type { GameEntry } from '../../room/game-entry.ts';
import { JoinForm } from '../../room/join-form.tsx';
import { NewGameDialog } from '../../room/new-game-dialog.tsx';
import { NEW_CLUB_PATH, NEW_TOURNAMENT_PATH } from '../../room/room-path.ts';
import type { RoomPage } from '../../session/api.ts';
import { ownRooms } from '../../session/inbox.ts';
import type { Session } from '../../session/session.ts';
import { Icon } from '../../ui/icon.tsx';
import { usePageTitle } from '../../ui/page-title.ts';
import { t } from '../../words/page-words.ts';
import { QuickDialog } from '../quick/quick-dialog.tsx';
import { GameCard } from './game-card.tsx';
import { Inbox } from './inbox.tsx';
import { OwnClubs } from './own-clubs.tsx';
import { RoomList } from './room-list.tsx';
import { useRoomLists } from './use-room-lists.ts';

function withoutOwn({ rooms, next }: RoomPage): RoomPage {
  return { rooms: rooms.filter(({ room }) => !ownRooms.value?.some((own) => own.room === room)), next };
}

export function HomePage({ session }: { session: Session }) {
  const [chosen, setChosen] = useState<GameEntry>();
  const [isQuickPlayOpen, setQuickPlayOpen] = useState(false);
  const [lists, showMore] = useRoomLists(session);
  usePageTitle();
  return (
    <>
      <Inbox session={session} />
      <OwnClubs session={session} />
      <div class="home">
        <div class="welcome">
          <h1>{t('home.headline')}</h1>
          <p>{t('home.lead')}</p>
          <div class="row">
            <button type="button" class="button primary" onClick={() => setQuickPlayOpen(true)}>
              <Icon path={mdiLightningBolt} />
              {t('quick.title')}
            </button>
            <a class="button" href={ownPath('/watch')}>
              <Icon path={mdiEyeOutline} />
              {t('watch.live')}
            </a>
          </div>
        </div>
        <ul class="game-cards" aria-label={t('home.games')}>
          {games.map((game) => (
            <GameCard key={game.id} game={game} session={session} onChoose={() => setChosen(game)} />
          ))}
        </ul>
        <JoinForm />
        <div class="row home-more">
          <a class="button small" href={NEW_CLUB_PATH}>
            <Icon path={mdiAccountGroupOutline} />
            {t('club.start')}
          </a>
          <a class="button small" href={NEW_TOURNAMENT_PATH}>
            <Icon path={mdiTournament} />
            {t('tournament.start')}
          </a>
          <a class="button small" href={ownPath('/history')}>
            <Icon path={mdiHistory} />
            {t('home.history')}
          </a>
          <a class="button small" href={ownPath('/import')}>
            <Icon path={mdiTrayArrowUp} />
            {t('home.import')}
          </a>
        </div>
        {lists && ownRooms.value && (
          <div class="hall">
            <RoomList
              title={t('hall.lobby')}
              page={withoutOwn(lists.lobby)}
              onMore={() => showMore('lobby')}
              actionFor={() => t('hall.play')}
              empty={t('hall.lobby-empty')}
            />
            <RoomList
              title={t('hall.playing')}
              page={withoutOwn(lists.playing)}
              onMore={() => showMore('playing')}
              actionFor={() => t('hall.watch')}
              empty={t('hall.playing-empty')}
            />
          </div>
        )}
        {isQuickPlayOpen && <QuickDialog session={session} onClose={() => setQuickPlayOpen(false)} />}
        {chosen && <NewGameDialog game={chosen} session={session} onClose={() => setChosen(undefined)} />}
      </div>
    </>
  );
}
