import type { Action, Game, GameEvent } from '@turnhall/shared/contract/game';
import { describeAction } from '@turnhall/shared/contract/plain-text';
import type { ScreenModule, Table } from '@turnhall/shared/contract/screen';
import type { GameListing } from '@turnhall/shared/protocol/game-listing';
import { sidesOut } from '@turnhall/shared/protocol/permissions';
import { isStoodIn, namesIn } from '@turnhall/shared/protocol/seating';
import { isRoomEvent, type RoomEvent } from '@turnhall/shared/protocol/state';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Chat } from '../../room/chat/chat.tsx';
import { DuelActions } from '../../room/duel/duel-actions.tsx';
import { DuelNotices } from '../../room/duel/duel-notices.tsx';
import { Ending } from '../../room/ending.tsx';
import { isMyMove, type Room } from '../../room/room.ts';
import { RoomHeading } from '../../room/room-heading.tsx';
import { isTeamGame } from '../../room/team/teams.ts';
import { useTimeLeft } from '../../room/time/clock-text.ts';
import { runningText, SeatClock } from '../../room/time/seat-clock.tsx';
import { announce } from '../../ui/notices/announcements.tsx';
import { useArming } from '../../ui/presses.ts';
import { language } from '../../words/language.ts';
import { t as page, roomWords, wordsOf } from '../../words/page-words.ts';
import { SeatStatus } from '../battle/seats/seat-status.tsx';
import { SeatsButton } from '../battle/seats/seats-button.tsx';
import { ResignButton, TeamPrompts } from '../battle/seats/team-prompts.tsx';
import { addStyle } from './code.ts';

// The room around an outside game, with its own screen in the middle or else a plain one.

const t = wordsOf('outside');

/** With more, a field narrows them down. */
const BUTTONS_AT_ONCE = 48;
const LINES_SHOWN = 100;
const TOLD: RoomEvent['type'][] = ['timeout', 'resign', 'side-out', 'stand-in', 'return', 'takeback'];

export interface Version {
  rules: Game;
  screen?: ScreenModule<Game, HTMLElement>;
}

type Props = { room: Room; table: Table<Game>; rules: Game };

/** The page has only a view, so the server says what is legal. Its answer holds for as long as the turn and the view do. */
function useLegal({ session, code, state, isOffline }: Room, seat: string | undefined): Action[] {
  const [known, setKnown] = useState<{ key: unknown[]; actions: Action[] }>();
  const key = [seat, state.turn, state.view];
  useEffect(() => {
    if (seat === undefined || isOffline) return undefined;
    let [isWanted, cancel] = [true, () => {}];
    async function ask() {
      const answer = await session.connection.request('room:legal', { room: code });
      if (!isWanted) return;
      if (answer.ok) setKnown({ key, actions: answer.actions[seat ?? ''] ?? [] });
      else if (answer.error.retryAfterMs)
        cancel = session.connection.clock.after(answer.error.retryAfterMs, ask);
    }
    void ask();
    return () => {
      isWanted = false;
      cancel();
    };
  }, [...key, isOffline]);
  // While others choose at the same time, the buttons must not vanish at each of their moves.
  return known && known.key[0] === seat && known.key[1] === state.turn ? known.actions : [];
}

function useTable(room: Room): Table<Game> {
  const { state, words, pending, mySeats } = room;
  const seat = mySeats.find((each) => isMyMove(room, each));
  const legal = useLegal(room, seat);
  const isSending = pending.some(({ command }) => command.type === 'act');
  const nameOf = namesIn(state.seats, words.seat);
  // A screen keeps the `act` of its last drawing, which must still act on the present turn.
  const act = useRef(async (_action: Action) => false);
  act.current = async (action) =>
    seat !== undefined && !isSending && room.send({ type: 'act', seat, turn: state.turn, action });
  return {
    view: state.view ?? {},
    options: state.options,
    events: room.events.filter((event) => !isRoomEvent(event)),
    seats: Object.entries(state.seats).map(([id, { team }]) => ({
      id,
      team,
      name: nameOf(id),
      isMine: mySeats.includes(id),
      isToAct: state.toAct.includes(id),
    })),
    seat,
    legal: isSending ? [] : legal,
    act: (action) => act.current(action),
    outcome: state.outcome,
    language: language(),
  };
}

function OwnScreen({
  table,
  listing,
  screen,
}: Pick<Props, 'table'> & { listing: GameListing; screen: NonNullable<Version['screen']> }) {
  const element = useRef<HTMLDivElement>(null);
  const [isStyled, setStyled] = useState(false);
  const [fault, setFault] = useState<string>();
  useLayoutEffect(() => addStyle(listing, () => setStyled(true)), []);
  useLayoutEffect(() => {
    const own = element.current;
    return () => void (own && screen.close?.(own));
  }, []);
  useLayoutEffect(() => {
    try {
      if (element.current && isStyled) screen.default(element.current, table);
      setFault(undefined);
    } catch (error) {
      // The room around it must go on working.
      reportError(error);
      setFault(`${error}`);
    }
    // Not at every render: a screen that rebuilds its buttons would lose a press that spans a chat line.
  }, [
    table.view,
    table.events.length,
    JSON.stringify([table.seats, table.seat, table.legal, table.language, table.outcome]),
    isStyled,
  ]);
  return (
    <>
      {fault && (
        <p class="fault" role="alert">
          {t('failed')} {fault}
        </p>
      )}
      <div ref={element} />
    </>
  );
}

function PlainActions({ room, table: { view, legal, seat, act }, rules }: Props) {
  const [filter, setFilter] = useState('');
  const group = useRef<HTMLFieldSetElement>(null);
  const hadFocus = useRef(false);
  const arming = useArming(room.events.findLast(({ type }) => type === 'timeout')?.v);
  const nameOf = namesIn(room.state.seats, room.words.seat);
  const labelOf = (action: Action) =>
    rules.text(language()).button?.(action, view, nameOf) ?? describeAction(action, nameOf);
  const isMany = legal.length > BUTTONS_AT_ONCE;
  const parts = isMany ? filter.toLowerCase().split(/\s+/) : [];
  const found = legal
    .map((action) => ({ action, label: labelOf(action) }))
    .filter(({ label }) => parts.every((part) => label.toLowerCase().includes(part)));
  // The button that was pressed has gone, and a keyboard must not have to find its way back.
  useLayoutEffect(() => {
    if (hadFocus.current && document.activeElement === document.body)
      group.current?.focus({ preventScroll: true });
  }, [legal.length]);

  function press(action: Action) {
    hadFocus.current = true;
    setFilter('');
    void act(action);
  }

  return (
    <fieldset ref={group} class="plain-actions" tabIndex={-1} data-arming={arming}>
      <legend class="unseen">{t('actions')}</legend>
      {isMany && (
        <input
          class="field"
          type="search"
          aria-label={t('find')}
          placeholder={t('find')}
          value={filter}
          onInput={({ currentTarget }) => setFilter(currentTarget.value)}
        />
      )}
      {found.slice(0, BUTTONS_AT_ONCE).map(({ action, label }, index) => (
        <button
          key={`${seat} ${index} ${label}`}
          type="button"
          class="button primary"
          onClick={() => press(action)}
        >
          {label}
        </button>
      ))}
      {found.length > BUTTONS_AT_ONCE && (
        <p class="hint">{t('more', { number: found.length - BUTTONS_AT_ONCE })}</p>
      )}
    </fieldset>
  );
}

function TurnBar({ room, table }: Props) {
  const { deadline, paused } = room.state;
  const ms = useTimeLeft(
    room,
    deadline?.kind === 'turn' || deadline?.kind === 'days' ? deadline.at : undefined,
  );
  const names = table.seats.flatMap(({ isToAct, name }) => (isToAct ? name : []));
  const own =
    room.mySeats.length > 1
      ? t('your-seat', { seat: room.words.seat(table.seat ?? '') })
      : page('room.your-turn');
  const text = table.seat !== undefined ? own : t('waiting', { names: [...new Set(names)].join(', ') });
  return (
    <div class="plain-turn" data-mine={table.seat !== undefined || undefined}>
      <strong>
        {sidesOut(room.state).includes(room.myTeam ?? '') && `${t('you-are-out')} `}
        {paused ? t('paused') : text}
      </strong>
      {ms !== undefined && <span role="timer">{runningText(room, ms)}</span>}
    </div>
  );
}

function Players({ room }: Pick<Props, 'room'>) {
  const { seats, toAct, clocks } = room.state;
  const hasTeams = isTeamGame(seats);
  return (
    <ul class="plain-players panel" aria-label={t('players')}>
      {Object.entries(seats).map(([id, seat]) => {
        const { team, player } = seat;
        const tags = [
          player?.id === room.me.id && page('room.you'),
          sidesOut(room.state).includes(team)
            ? t('out')
            : player && room.presence?.away[player.id] !== undefined && page('room.away'),
          player && isStoodIn(seats, player.id) && t('stood-in'),
        ];
        return (
          <li key={id} data-active={toAct.includes(id) || undefined}>
            <span>
              <strong>{roomWords.holder(seat)}</strong>{' '}
              <span class="hint">
                {[room.words.seat(id), ...(hasTeams ? [room.words.team(team)] : [])].join(' · ')}
              </span>{' '}
              {tags.map(
                (tag) =>
                  tag && (
                    <span key={tag} class="tag">
                      {tag}
                    </span>
                  ),
              )}
            </span>
            {clocks && <SeatClock room={room} seat={id} />}
          </li>
        );
      })}
    </ul>
  );
}

function Log({ room, table, rules }: Props) {
  const nameOf = namesIn(room.state.seats, room.words.seat);
  const ownSentence = (event: GameEvent) =>
    isRoomEvent(event) ? undefined : rules.text(language()).event(event, table.view, nameOf);
  const sentenceOf = (event: GameEvent) =>
    isRoomEvent(event) && TOLD.includes(event.type)
      ? roomWords.event(event, { ...room.words, seat: nameOf })
      : ownSentence(event);
  const latest = useRef(ownSentence);
  latest.current = ownSentence;
  useLayoutEffect(
    () =>
      room.liveEvents.add((events) =>
        setTimeout(() =>
          events.flatMap((event) => latest.current(event) ?? []).forEach((line) => void announce(line)),
        ),
      ),
    [room.liveEvents],
  );
  const lines = room.events.slice(-LINES_SHOWN).flatMap((event) => sentenceOf(event) ?? []);
  if (lines.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <ol class="plain-log panel" aria-label={t('log')} tabIndex={0}>
      {lines.reverse().map((line, index) => (
        <li key={lines.length - index}>{line}</li>
      ))}
    </ol>
  );
}

export function Screen({
  room,
  listing,
  version: { rules, screen },
}: {
  room: Room;
  listing: GameListing;
  version: Version;
}) {
  const table = useTable(room);
  const props = { room, table, rules };
  const { status, seats, policy } = room.state;
  const isOn = status === 'playing';
  const isOut = (seat: string) => sidesOut(room.state).includes(seats[seat]?.team ?? '');
  const look = { team: room.myTeam, colour: false, nameOf: namesIn(seats, room.words.seat) };
  const actions = !screen && <PlainActions {...props} />;
  return (
    <div class="outside">
      <div class="stack">
        {isOn ? <TurnBar {...props} /> : <Ending room={room} />}
        {rules.duel ? <DuelNotices room={room} /> : <TeamPrompts room={room} />}
        <section class="stack" aria-label={room.game.title()} data-table>
          {screen ? (
            <OwnScreen table={table} listing={listing} screen={screen} />
          ) : (
            <pre class="plain-picture panel">
              {rules.text(language()).picture(table.view, look).join('\n')}
            </pre>
          )}
          {isOn &&
            !room.replay &&
            (rules.duel ? (
              actions
            ) : (
              <SeatStatus room={room} isOut={isOut}>
                {actions}
              </SeatStatus>
            ))}
        </section>
        <Log {...props} />
      </div>
      <div class="stack">
        <Players room={room} />
        {rules.duel ? (
          <DuelActions room={room} />
        ) : (
          <div class="row">
            {policy.standIns && room.may({ type: 'stand' }) && <SeatsButton room={room} isOut={isOut} />}
            <ResignButton room={room} />
          </div>
        )}
        <RoomHeading room={room} />
        <Chat room={room} />
      </div>
    </div>
  );
}
