import { mdiFullscreen, mdiTrayArrowDown } from '@mdi/js';
import { isDraw, type Outcome } from '@turnhall/shared/contract/game';
import type { ClubResult } from '@turnhall/shared/protocol/club';
import type { ApiError } from '@turnhall/shared/protocol/errors';
import type { TournamentSummary } from '@turnhall/shared/protocol/tournament';
import type { ComponentChildren, RefObject } from 'preact';
import { useId } from 'preact/hooks';
import { ownPath } from '../../browser/page-facts.ts';
import { findGame, games } from '../../games/list.ts';
import type { Club } from '../../room/club/use-club.ts';
import type { GameEntry } from '../../room/game-entry.ts';
import { LostPage } from '../../room/lost-page.tsx';
import { roomPath } from '../../room/room-path.ts';
import { Choices } from '../../ui/choices.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { Loading } from '../../ui/loading.tsx';
import { language } from '../../words/language.ts';
import { t as page, roomWords, wordsOf } from '../../words/page-words.ts';

// What several of a club's pages show.

export const t = wordsOf('club');
export const tournamentWords = wordsOf('tournament');

export function tournamentTitle({ name, game, format }: Omit<TournamentSummary, 'at'>): string {
  return (
    name ??
    tournamentWords('untitled', {
      game: findGame(game)?.title() ?? game,
      format: tournamentWords(`format.${format}`),
    })
  );
}

export function FullScreenButton({ of }: { of: RefObject<HTMLElement | null> }) {
  if (!document.fullscreenEnabled) return null;
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : of.current?.requestFullscreen();
  return <IconButton path={mdiFullscreen} label={t('wall.full')} onClick={toggle} />;
}

/** `of` is the club's or the tournament's path in the API. */
export function ExportLink({ of, format, children }: { of: string; format: string; children: string }) {
  return (
    <a
      class="button small"
      download={`results.${format}`}
      href={ownPath(`/api/${of}/export?format=${format}&lang=${language()}`)}
    >
      <Icon path={mdiTrayArrowDown} />
      {children}
    </a>
  );
}

export const isUnknown = (error?: ApiError) => error?.code === 'not-found' || error?.code === 'bad-request';

/** In place of a club's or a tournament's page. `title` and `hint` say that there is no such thing. */
export function Unjoined({
  error,
  isGone,
  title,
  hint,
}: {
  error?: ApiError;
  isGone?: boolean;
  title: string;
  hint: string;
}) {
  if (isGone || isUnknown(error)) return <LostPage title={title} hint={hint} />;
  const isFinal = error && error.code !== 'unauthorized' && error.retryAfterMs === undefined;
  return isFinal ? (
    <LostPage title={page('lost.trouble')} hint={roomWords.error(error)} canReload />
  ) : (
    <Loading />
  );
}

export function Section({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <section class="club-section panel stack" aria-label={title}>
      <div class="club-section-top">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
  isOptional?: boolean;
  /** A button beside it. */
  children?: ComponentChildren;
}

export function TextField({ label, value, onChange, isOptional, children }: TextFieldProps) {
  const id = useId();
  return (
    <div>
      <label class="label" for={id}>
        {label}
      </label>
      <div class="row">
        <input
          id={id}
          class="field"
          required={!isOptional}
          autocomplete="off"
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
        {children}
      </div>
    </div>
  );
}

export function Check(props: {
  label: string;
  hint?: string;
  checked: boolean;
  onChange(on: boolean): void;
}) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>
        {props.label}
        {props.hint && <span class="hint">{props.hint}</span>}
      </span>
    </label>
  );
}

export function Fault({ text }: { text?: string }) {
  return text ? (
    <p class="fault" role="alert">
      {text}
    </p>
  ) : null;
}

export function GameChoice({
  among = games,
  game,
  onChoose,
}: {
  among?: readonly GameEntry[];
  game: GameEntry;
  onChoose(game: GameEntry): void;
}) {
  if (among.length < 2) return null;
  return (
    <Choices legend={t('start.game')} values={among} chosen={game} onChoose={(chosen) => onChoose(chosen)}>
      {(each) => each.title()}
    </Choices>
  );
}

/** The games that have results here, the most played first. */
export function gamesPlayedIn({ results }: Club): GameEntry[] {
  return games.filter(({ id }) => results[id]).sort((a, b) => (results[b.id] ?? 0) - (results[a.id] ?? 0));
}

export const timeText = (at: number) =>
  new Date(at).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });

export const ratingText = ({ rating, provisional }: { rating: number; provisional?: true }) =>
  `${Math.round(rating)}${provisional ? '?' : ''}`;

export function byName({ members }: Club): (a: string, b: string) => number {
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return (a, b) => compare(members[a]?.name ?? '', members[b]?.name ?? '');
}

/** A team's score in one game: 1, ½ or 0, or a dash if the game had no result. */
export const teamScore = (outcome: Outcome, team: string) =>
  isDraw(outcome) ? '½' : outcome.winner ? Number(outcome.winner === team) : '–';

function ResultRow({
  club,
  result: { room, game, at, teams, outcome, played, rated, decided },
}: {
  club: Club;
  result: ClubResult;
}) {
  const notes = [
    findGame(game)?.title() ?? game,
    timeText(at),
    !played ? t('results.forfeit') : !rated && t('start.friendly'),
    decided && t('results.decided'),
  ];
  return (
    <a class="club-result" href={roomPath(room)}>
      {Object.entries(teams).map(([team, people]) => (
        <span key={team} class="club-result-side" data-won={outcome.winner === team || undefined}>
          <span>{people.map(({ member, name }) => club.members[member]?.name ?? name).join(', ')}</span>{' '}
          <span>{teamScore(outcome, team)}</span>{' '}
        </span>
      ))}
      <span class="hint">{notes.filter(Boolean).join(' · ')}</span>
    </a>
  );
}

export function ResultList({ club, results }: { club: Club; results: ClubResult[] }) {
  if (results.length === 0) return <p class="hint">{t('results.none')}</p>;
  return (
    <ul class="club-list">
      {results.map((result) => (
        <li key={result.room}>
          <ResultRow club={club} result={result} />
        </li>
      ))}
    </ul>
  );
}
