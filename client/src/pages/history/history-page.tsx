import './history-page.css';
import { mdiClose, mdiTrayArrowUp } from '@mdi/js';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ownPath } from '../../browser/page-facts.ts';
import type { Session } from '../../session/session.ts';
import { ConfirmedButton } from '../../ui/confirmation.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Loading } from '../../ui/loading.tsx';
import { NarrowPage } from '../../ui/narrow-page.tsx';
import { t as page, roomWords, wordsOf } from '../../words/page-words.ts';
import { type Filter, HistoryFilters, LONGEST_FILTER } from './history-filters.tsx';
import { headline, PastGame } from './past-game.tsx';
import { useHistory } from './use-history.ts';

const t = wordsOf('history');

const queryOf = (filter: Filter) =>
  `${new URLSearchParams(Object.entries(filter).filter(([, value]) => value))}`;

function filterInAddress(): Filter {
  const query = new URLSearchParams(location.search);
  const [name = '', game = '', result = ''] = ['name', 'game', 'result'].map((part) =>
    query.get(part)?.slice(0, LONGEST_FILTER),
  );
  return { imported: `${query.get('imported') === 'true'}`, name, game, result };
}

function PastGames({ session: { token, player }, filter }: { session: Session; filter: Filter }) {
  const { list, newFrom, error, showMore, noteLeaving, remove } = useHistory(token, queryOf(filter));
  const [isImported, isFiltered] = [filter.imported === 'true', filter.name || filter.game || filter.result];
  const rows = useRef<HTMLOListElement>(null);
  // The keyboard goes on from the first new game, rather than from the button below them.
  useLayoutEffect(() => {
    if (newFrom > 0) rows.current?.querySelectorAll('a')[newFrom]?.focus();
  }, [newFrom]);
  return (
    <>
      {!list && !error && <Loading />}
      {list?.rooms.length === 0 && !list.next && (
        <div class="history-empty panel">
          <p role="status">{t(isFiltered ? 'no-match' : isImported ? 'no-imports' : 'empty')}</p>
          {!isFiltered && !isImported && (
            <a class="button gold" href={ownPath('/')}>
              {t('play')}
            </a>
          )}
        </div>
      )}
      {list && list.rooms.length > 0 && (
        <ol ref={rows} class="history panel">
          {list.rooms.map((room, place) => (
            <li key={room.room}>
              <PastGame room={room} playerId={player.id} onOpen={() => noteLeaving(place)} />
              {room.imported && (
                <ConfirmedButton
                  class="icon-button"
                  label={t('remove-of', { names: headline(room, undefined) })}
                  title={t('remove-title')}
                  action={t('remove')}
                  hint={t('remove-hint')}
                  onConfirm={() => remove(room.room)}
                >
                  <Icon path={mdiClose} />
                </ConfirmedButton>
              )}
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
    </>
  );
}

export function HistoryPage({ session }: { session: Session }) {
  const [filter, setFilter] = useState(filterInAddress);
  // In the address, so that Back and a reload come to the same list.
  function choose(chosen: Filter) {
    history.replaceState(null, '', `?${queryOf(chosen)}`);
    setFilter(chosen);
  }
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
      <HistoryFilters filter={filter} onChange={choose} />
      <PastGames key={queryOf(filter)} session={session} filter={filter} />
    </NarrowPage>
  );
}
