import { type ClubResult, memberAt } from '@turnhall/shared/protocol/club';
import { refuse } from '@turnhall/shared/protocol/refusals';
import { useState } from 'preact/hooks';
import type { Club } from '../../room/club/use-club.ts';
import { WayBack } from '../../room/club/way-back.tsx';
import type { GameEntry } from '../../room/game-entry.ts';
import { LostPage } from '../../room/lost-page.tsx';
import { api } from '../../session/api.ts';
import { NarrowPage } from '../../ui/narrow-page.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { t as page, roomWords } from '../../words/page-words.ts';
import { recordText, useClubFigures } from './ladder.tsx';
import { GameChoice, gamesPlayedIn, ResultList, ratingText, Section, t } from './parts.tsx';

const FIRST_RATING = 1500;

/** One step for each game, since an evening's games would fall on one spot of a calendar. */
function RatingGraph({ ratings }: { ratings: number[] }) {
  const [low, high] = [
    Math.floor(Math.min(...ratings) / 50) * 50,
    Math.floor(Math.max(...ratings) / 50 + 1) * 50,
  ];
  const points = ratings.map((rating, index) => [
    (100 * index) / (ratings.length - 1),
    (100 * (high - rating)) / (high - low),
  ]);
  const label = t('member.graph', { from: Math.round(ratings[0] ?? 0), to: Math.round(ratings.at(-1) ?? 0) });
  return (
    <div class="rating-graph" role="img" aria-label={label}>
      <div class="hint">
        <span>{high}</span>
        <span>{(high + low) / 2}</span>
        <span>{low}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="rating-grid" d="M0 0h100M0 50h100M0 100h100" />
        <path class="rating-line" d={`M${points.join('L')}`} />
        {ratings.length <= 40 && (
          <path class="rating-dots" d={points.map((point) => `M${point}h0`).join('')} />
        )}
      </svg>
    </div>
  );
}

function RatingPart({ club, member, game }: { club: Club; member: string; game: GameEntry }) {
  const form = useClubFigures(club, game.id, () => api.memberForm(club.code, member, game.id));
  if (!form) return null;
  const { row, rank = 0, points } = form;
  if (!row) return <p class="hint">{t('member.unrated')}</p>;
  const ratings = points.map(({ rating }) => rating);
  return (
    <>
      <p class="member-figures">
        <strong>{ratingText(row)}</strong>
        <span>{t('member.rank', { rank })}</span>
        <span>
          {t('ladder.record')}: {recordText(row)}
        </span>
      </p>
      <RatingGraph ratings={points.length === row.played ? [FIRST_RATING, ...ratings] : ratings} />
      {row.provisional && <p class="hint">{t('ladder.provisional')}</p>}
    </>
  );
}

function GamesPart({ club, member }: { club: Club; member: string }) {
  const newest = useClubFigures(club, member, () => api.memberResults(club.code, member));
  const [longer, setLonger] = useState<{ results: ClubResult[]; next?: string }>();
  const list = longer ?? newest;
  if (!list) return null;

  async function showMore({ results, next }: NonNullable<typeof longer>) {
    const answer = await api.memberResults(club.code, member, next);
    if (answer.ok) setLonger({ results: [...results, ...answer.results], next: answer.next });
    else toast(roomWords.error(answer.error));
  }

  return (
    <>
      <ResultList club={club} results={list.results} />
      {list.next && (
        <button type="button" class="button small" onClick={() => showMore(list)}>
          {page('hall.more')}
        </button>
      )}
    </>
  );
}

export function MemberPage({ club, member }: { club: Club; member: string }) {
  const played = gamesPlayedIn(club);
  const [game = played[0], setGame] = useState<GameEntry>();
  const place = memberAt(club, member);
  if (!place) {
    return (
      <LostPage title={club.name} hint={roomWords.error(refuse('no-member').error)}>
        <WayBack to={{ club: club.code }} class="button primary" />
      </LostPage>
    );
  }
  return (
    <NarrowPage title={place.name} aside={<WayBack to={{ club: club.code }} />}>
      <Section
        title={t('ladder.rating')}
        aside={played.length === 1 && <span class="hint">{game?.title()}</span>}
      >
        {game && <GameChoice among={played} game={game} onChoose={setGame} />}
        {game ? (
          <RatingPart club={club} member={member} game={game} />
        ) : (
          <p class="hint">{t('member.unrated')}</p>
        )}
      </Section>
      <Section title={t('results.title')}>
        <GamesPart club={club} member={member} />
      </Section>
    </NarrowPage>
  );
}
