import type { LadderRow } from '@turnhall/shared/protocol/club';
import type { Answer } from '@turnhall/shared/protocol/errors';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Club } from '../../room/club/use-club.ts';
import type { GameEntry } from '../../room/game-entry.ts';
import { clubPath } from '../../room/room-path.ts';
import { api } from '../../session/api.ts';
import { t as page } from '../../words/page-words.ts';
import { GameChoice, gamesPlayedIn, ratingText, Section, t } from './parts.tsx';

const ROWS_AT_FIRST = 15;
/** Every viewer asks again after a result, so the more members there are, the longer each waits between two looks. */
const PAUSE_A_MEMBER_MS = 20;
const RETRY_MS = 5000;

/** What `load` gives for `subject`, fetched again after each of the club's results. */
export function useClubFigures<Body>(
  club: Club,
  subject: string,
  load: () => Promise<Answer<Body>>,
): Body | undefined {
  const [loaded, setLoaded] = useState<{ subject: string; body: Body }>();
  const [failures, setFailures] = useState(0);
  const last = useRef({ subject, at: Number.NEGATIVE_INFINITY });
  const size = Object.keys(club.members).length;
  useEffect(() => {
    let isWanted = true;
    const pauseMs =
      last.current.subject === subject ? last.current.at + size * PAUSE_A_MEMBER_MS - performance.now() : 0;
    let timer = setTimeout(async () => {
      last.current = { subject, at: performance.now() };
      const answer = await load();
      if (!isWanted) return;
      if (answer.ok) setLoaded({ subject, body: answer });
      else timer = setTimeout(() => setFailures(failures + 1), RETRY_MS);
    }, pauseMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [subject, JSON.stringify(club.results), club.corrections, size, failures]);
  return loaded?.subject === subject ? loaded.body : undefined;
}

export const recordText = ({ won, drawn, lost }: LadderRow) => `${won}–${drawn}–${lost}`;

function LadderTable({ club, game }: { club: Club; game: GameEntry }) {
  const [limit, setLimit] = useState(ROWS_AT_FIRST);
  const ladder = useClubFigures(club, `${game.id} ${limit}`, () => api.ladder(club.code, game.id, limit));
  if (!ladder) return null;
  if (ladder.rows.length === 0) return <p class="hint">{t('ladder.none')}</p>;
  return (
    <>
      <table class="club-ladder">
        <caption class="unseen">{game.title()}</caption>
        <thead>
          <tr>
            {(['rank', 'name', 'rating', 'record'] as const).map((column) => (
              <th key={column} scope="col">
                {t(`ladder.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ladder.rows.map((row, index) => (
            <tr key={row.member} data-own={row.member === club.own?.id || undefined}>
              <td>{index + 1}</td>
              <th scope="row">
                <a href={clubPath(club.code, 'members', row.member)}>
                  {club.members[row.member]?.name ?? row.name}
                </a>
              </th>
              <td>{ratingText(row)}</td>
              <td>{recordText(row)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {ladder.rows.some(({ provisional }) => provisional) && <p class="hint">{t('ladder.provisional')}</p>}
      {ladder.total > limit && (
        <button type="button" class="button small" onClick={() => setLimit(4 * limit)}>
          {page('hall.more')}
        </button>
      )}
    </>
  );
}

export function LadderSection({ club }: { club: Club }) {
  const played = gamesPlayedIn(club);
  const [game = played[0], setGame] = useState<GameEntry>();
  return (
    <Section
      title={t('ladder.title')}
      aside={played.length === 1 && <span class="hint">{game?.title()}</span>}
    >
      {game && <GameChoice among={played} game={game} onChoose={setGame} />}
      {game ? <LadderTable key={game.id} club={club} game={game} /> : <p class="hint">{t('ladder.none')}</p>}
    </Section>
  );
}
