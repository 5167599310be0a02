import './history-page.css';
import { mdiTrayArrowUp } from '@mdi/js';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ownPath } from '../../browser/page-facts.ts';
import type { Session } from '../../session/session.ts';
import { Icon } from '../../ui/icon.tsx';
import { Loading } from '../../ui/loading.tsx';
import { NarrowPage } from '../../ui/narrow-page.tsx';
import { t as page, roomWords, wordsOf } from '../../words/page-words.ts';
import { PastGame } from './past-game.tsx';
import { useHistory } from './use-history.ts';

const t = wordsOf('history');

export function HistoryPage({ session: { token, player } }: { session: Session }) {
  const { list, newFrom, error, showMore, noteLeaving } = useHistory(token);
  const rows = useRef<HTMLOListElement>(null);
  // The keyboard goes on from the first new game, rather than from the button below them.
  useLayoutEffect(() => {
    if (newFrom > 0) rows.current?.querySelectorAll('a')[newFrom]?.focus();
  }, [newFrom]);
  return (
    <NarrowPage
      title={page('home.history')}
      aside={
        <a class="button small" href={ownPath('/import')}>
          <Icon path={mdiTrayArrowUp} />
          {page('home.import')}
        </a>
      }
    >
      {!list && !error && <Loading />}
      {list?.rooms.length === 0 && (
        <div class="history-empty panel">
          <p>{t('empty')}</p>
          <a class="button gold" href={ownPath('/')}>
            {t('play')}
          </a>
        </div>
      )}
      {list && list.rooms.length > 0 && (
        <ol ref={rows} class="history panel">
          {list.rooms.map((room, place) => (
            <li key={room.room}>
              <PastGame room={room} playerId={player.id} onOpen={() => noteLeaving(place)} />
            </li>
          ))}
        </ol>
      )}
      {error && (
        <p class="fault" role="alert">
          {roomWords.error(error)}
        </p>
      )}
      {(error || list?.next) && (
        <button type="button" class="button" onClick={showMore}>
          {t(error ? 'retry' : 'older')}
        </button>
      )}
    </NarrowPage>
  );
}
