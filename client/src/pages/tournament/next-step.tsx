import type { Game } from '@turnhall/shared/contract/game';
import { opponentIn, runningGames } from '@turnhall/shared/tournaments/games';
import { reachOf } from '@turnhall/shared/tournaments/knockout';
import { entryRefusalOf, isBetweenRounds, unlessStartable } from '@turnhall/shared/tournaments/schedule';
import { useState } from 'preact/hooks';
import { NotifyButton } from '../../room/alerts/notify-button.tsx';
import { roomPath } from '../../room/room-path.ts';
import { clockText, useTimeLeft } from '../../room/time/clock-text.ts';
import { ConfirmedButton } from '../../ui/confirmation.tsx';
import { roomWords } from '../../words/page-words.ts';
import { byName, t as clubWords } from '../club/parts.tsx';
import { durationText, Estimate, RoundsField, t } from './parts.tsx';
import type { Tournament } from './use-tournament.ts';

// What comes next and when: for everyone, for the reader, and for an organiser to set going.

type Props = { tournament: Tournament };

function Heading({ tournament: { state, club } }: Props) {
  const { status, round, rounds = 0, nextAt, endsAt, closing, pairing, breakSeconds } = state;
  const ms = useTimeLeft({ now: () => club.session.connection.time.now() }, nextAt ?? endsAt) ?? 0;
  const time = roomWords.daysLeft(ms) ?? clockText(ms).replace(/\.\d$/, '');
  const count = runningGames(state).length;

  function title(): string {
    if (status === 'open') return t('now.open');
    if (closing) return t('now.last');
    if (endsAt !== undefined) return t('now.left', { time });
    if (nextAt !== undefined) return t('now.next', { round: round + 1, time });
    if (pairing && count === 0) return t('now.pairing');
    return count > 0 ? t('now.round', { round, rounds }) : t('now.over', { round });
  }

  function sequel(): string | undefined {
    if (status === 'open') return t('now.open-hint');
    if (closing || (endsAt === undefined && round >= rounds)) return t('now.then-end');
    if (endsAt !== undefined || nextAt !== undefined || (pairing && count === 0)) return undefined;
    return breakSeconds === undefined
      ? t('now.then-manual')
      : t('now.then-auto', { time: durationText(1000 * breakSeconds) });
  }

  return (
    <div>
      <h2>{title()}</h2>
      <p class="hint">{[count > 0 && t('now.playing', { count }), sequel()].filter(Boolean).join(' ')}</p>
    </div>
  );
}

function OwnStep({ tournament }: Props) {
  const { state, own = '', format, round, send } = tournament;
  const entrant = state.entrants[own];
  const games = Object.values(state.games).filter(({ first, second }) => first === own || second === own);
  const game = games.find(({ result }) => !result);
  const isOut = format === 'knockout' && state.status === 'running' && reachOf(state).get(own)?.isOut;
  const isIn = entrant !== undefined && !entrant.withdrawn;
  const obstacle = entryRefusalOf(state, entrant ? 0 : 1);

  function sentence(): string | undefined {
    if (game) return t('own.game', { name: tournament.nameOf(opponentIn(game, own)) });
    if (isOut) return t('own.out');
    if (entrant?.withdrawn) return t(entrant.withdrawn === 'absent' ? 'own.absent' : 'own.left');
    if (!entrant || state.closing) return undefined;
    if (format === 'swiss' && state.byes[round] === own) return t('own.bye-point');
    if (format === 'arena' && round > 0) return t('own.waiting');
    return round > 0 && !games.some((each) => each.round === round) ? t('own.bye') : t('own.entered');
  }

  return (
    <>
      <p class="tournament-own" role="status">
        {sentence()}
      </p>
      <div class="club-buttons">
        {game?.room && (
          <a class="button primary" href={roomPath(game.room)}>
            {clubWords('own.go')}
          </a>
        )}
        {!isIn && !isOut && !obstacle && (
          <button
            type="button"
            class={tournament.club.isOrganiser ? 'button' : 'button primary'}
            onClick={() => send({ type: 'enter' })}
          >
            {t(entrant ? 'enter.again' : 'enter.do')}
          </button>
        )}
        {isIn && !isOut && !state.closing && (
          <>
            <NotifyButton />
            <ConfirmedButton
              class="button small"
              title={t('withdraw.title')}
              hint={t('withdraw.hint')}
              action={t('withdraw.do')}
              onConfirm={() => send({ type: 'withdraw' })}
            >
              {t('withdraw.do')}
            </ConfirmedButton>
          </>
        )}
      </div>
    </>
  );
}

function Entering({ tournament: { state, club, send } }: Props) {
  const others = Object.keys(club.members)
    .filter((member) =>
      state.entrants[member] ? state.entrants[member].withdrawn : !entryRefusalOf(state, 1),
    )
    .sort(byName(club));
  const here = others.filter((member) => club.here.has(member) && club.members[member]?.role === 'member');
  if (others.length === 0) return null;
  return (
    <div class="tournament-fields">
      <select
        class="member-choice field"
        aria-label={t('enter.someone')}
        value=""
        onChange={({ currentTarget }) => {
          if (currentTarget.value) void send({ type: 'enter', member: currentTarget.value });
          currentTarget.value = '';
        }}
      >
        <option value="">{t('enter.someone')}</option>
        {others.map((member) => (
          <option key={member} value={member}>
            {club.members[member]?.name}
          </option>
        ))}
      </select>
      {state.status === 'open' && here.length > 0 && (
        <button type="button" class="button" onClick={() => send({ type: 'enter', members: here })}>
          {t('enter.here', { number: here.length })}
        </button>
      )}
    </div>
  );
}

function Organising({ tournament, rules }: Props & { rules?: Game }) {
  const { state, send } = tournament;
  const [rounds = state.rounds, setRounds] = useState<number>();
  const [plan, people] = [{ ...state, rounds }, Object.keys(state.entrants).length];
  const isOpen = state.status === 'open';
  return (
    <div class="tournament-organising stack">
      <Entering tournament={tournament} />
      {isOpen && state.format === 'swiss' && people >= 2 && (
        <RoundsField
          people={people}
          rounds={rounds}
          isFixed={state.rounds !== undefined}
          onChoose={setRounds}
        />
      )}
      {isOpen && <Estimate plan={plan} people={people} rules={rules} />}
      <div class="club-buttons">
        {isOpen && (
          <button
            type="button"
            class="button primary"
            disabled={unlessStartable(plan, people) !== undefined}
            onClick={() => send({ type: 'start', rounds })}
          >
            {t('start')}
          </button>
        )}
        {isBetweenRounds(state) && (
          <button type="button" class="button primary" onClick={() => send({ type: 'next-round' })}>
            {t('start.round', { round: state.round + 1 })}
          </button>
        )}
        <ConfirmedButton
          class="button small"
          title={t('finish.title')}
          hint={t('finish.hint')}
          action={t('finish.confirm')}
          onConfirm={() => send({ type: 'finish' })}
        >
          {t(isOpen ? 'finish.cancel' : 'finish.do')}
        </ConfirmedButton>
      </div>
    </div>
  );
}

export function NextStep({ tournament, rules }: Props & { rules?: Game }) {
  return (
    <section class="tournament-next club-section panel stack" aria-label={t('now')}>
      <Heading tournament={tournament} />
      {tournament.own && <OwnStep tournament={tournament} />}
      {tournament.club.isOrganiser && !tournament.closing && (
        <Organising tournament={tournament} rules={rules} />
      )}
    </section>
  );
}
