import { gamesByMember, opponentIn, scoreIn } from '@turnhall/shared/tournaments/games';
import { bracketOf, type Match } from '@turnhall/shared/tournaments/knockout';
import type { Standing } from '@turnhall/shared/tournaments/standings';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { roomPath } from '../../room/room-path.ts';
import { t as clubWords, Section } from '../club/parts.tsx';
import { pointsText, t, useRows } from './parts.tsx';
import type { Tournament } from './use-tournament.ts';

// The whole tournament at a glance: a cross table, or a knockout's bracket.

type Props = { tournament: Tournament };

/** An arena's cross table shows this many of each entrant's latest games. */
const GAMES_SHOWN = 30;
const BRACKET_ROUNDS_AT_FIRST = 5;

/** A keyboard can scroll it only if it takes the focus. */
function Scrolling({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <figure class="tournament-scrolling" aria-label={label} tabIndex={0}>
      {children}
    </figure>
  );
}

/** A column for each opponent in a round robin, for each round in a Swiss, and for each game in an arena. */
export function CrossTable({ tournament }: Props) {
  const { standings, format, round, own, nameOf } = tournament;
  const { shown, more } = useRows(standings.length);
  const gamesOf = gamesByMember(Object.values(tournament.games));
  const rowOf = new Map(standings.map(({ member }, index) => [member, index + 1]));
  const mostGames = Math.min(
    GAMES_SHOWN,
    Math.max(0, ...standings.map(({ terms }) => terms.points?.length ?? 0)),
  );
  const columns = Array.from(
    { length: format === 'swiss' ? round : format === 'arena' ? mostGames : standings.length },
    (_, index) => index,
  );

  function cellOf({ member, terms: { points = [] } }: Standing, column: number) {
    if (format === 'round-robin') {
      const other = standings[column]?.member;
      const met = gamesOf(member).filter((game) => game.result && opponentIn(game, member) === other);
      return (
        <td key={column} data-self={other === member || undefined}>
          {met.map((game) => pointsText(scoreIn(game, member))).join(' ')}
        </td>
      );
    }
    const term =
      format === 'swiss'
        ? points.find((each) => each.round === column + 1)
        : points.slice(-GAMES_SHOWN)[column];
    return (
      <td key={column} title={term?.opponent && nameOf(term.opponent)}>
        {term && (term.unplayed === 'absent' ? '–' : pointsText(term.value))}{' '}
        <span class="hint">
          {rowOf.get(term?.opponent ?? '') ?? (term?.unplayed === 'bye' && t('unplayed.bye'))}
        </span>
      </td>
    );
  }

  return (
    <Section title={t('cross')}>
      <Scrolling label={t('cross')}>
        <table class="tournament-cross">
          <thead>
            <tr>
              <th scope="col">{clubWords('ladder.name')}</th>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column + 1}
                </th>
              ))}
              <th scope="col">{t('points.short')}</th>
            </tr>
          </thead>
          <tbody>
            {standings.slice(0, shown).map((row, index) => (
              <tr key={row.member} data-own={row.member === own || undefined}>
                <th scope="row">
                  <span class="hint">{index + 1}</span> {nameOf(row.member)}
                </th>
                {columns.map((column) => cellOf(row, column))}
                <td>{pointsText(row.points)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scrolling>
      {more}
      {format !== 'round-robin' && <p class="hint">{t('cross.hint')}</p>}
    </Section>
  );
}

function MatchBox({ tournament: { nameOf, entrants, own }, match }: Props & { match: Match }) {
  const { people, games, winner, isSettled } = match;
  const room = games.findLast((game) => game.room)?.room;
  const sides = people.map((member, index) => (
    <span
      key={index}
      data-won={(member && member === winner) || undefined}
      data-own={(member && member === own) || undefined}
    >
      <span class="hint">{entrants[member ?? '']?.seed}</span>{' '}
      <span class={member ? 'clipped' : 'hint'}>
        {member ? nameOf(member) : isSettled && t('unplayed.bye')}
      </span>{' '}
      <span>
        {member && games.flatMap((game) => (game.result ? pointsText(scoreIn(game, member)) : [])).join(' ')}
      </span>{' '}
    </span>
  ));
  return room ? (
    <a class="bracket-match" href={roomPath(room)}>
      {sides}
    </a>
  ) : (
    <div class="bracket-match">{sides}</div>
  );
}

export function Bracket({ tournament }: Props) {
  const [isWhole, setWhole] = useState(false);
  const rounds = bracketOf(tournament.state);
  const from = isWhole
    ? 0
    : Math.max(0, Math.min(tournament.round - 1, rounds.length - BRACKET_ROUNDS_AT_FIRST));
  const present = useRef<HTMLDivElement>(null);
  // A narrow screen has room for two rounds, and the present one should be among them.
  useLayoutEffect(() => {
    const column = present.current;
    const frame = column?.offsetParent;
    if (column && frame) frame.scrollTo(column.offsetLeft + column.offsetWidth - frame.clientWidth, 0);
  }, [tournament.round]);
  const titleOf = (round: number) =>
    round === rounds.length
      ? t('round.final')
      : round === rounds.length - 1
        ? t('round.semi')
        : t('round', { round });
  return (
    <Section title={t('bracket')}>
      <Scrolling label={t('bracket')}>
        <div class="bracket">
          {rounds.slice(from).map((matches, index) => (
            <div key={from + index} ref={from + index + 1 === tournament.round ? present : undefined}>
              <h3>{titleOf(from + index + 1)}</h3>
              <ol>
                {matches.map((match, place) => (
                  <li key={place}>
                    <MatchBox tournament={tournament} match={match} />
                  </li>
                ))}
              </ol>
            </div>
          ))}
        </div>
      </Scrolling>
      {from > 0 && (
        <button type="button" class="button small" onClick={() => setWhole(true)}>
          {t('bracket.all')}
        </button>
      )}
      <p class="hint">{t('rule.knockout')}</p>
    </Section>
  );
}
