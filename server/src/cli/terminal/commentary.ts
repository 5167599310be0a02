import type { RoomSnapshot } from '@turnhall/shared/client/room-client';
import type { Game, GameEvent, GameText } from '@turnhall/shared/contract/game';
import type { ChatLine } from '@turnhall/shared/protocol/messages';
import { decidersOf, namesIn, peopleOf, seatsOf, teamOf } from '@turnhall/shared/protocol/seating';
import { isRoomEvent, type RoomState } from '@turnhall/shared/protocol/state';
import { toPlainLine } from '@turnhall/shared/protocol/text-limits';
import type { Reader } from './reader.ts';

/** How many earlier events are shown to someone who joins a game late. */
const EVENTS_RETOLD = 6;

function clockText(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Turns a room's snapshots into lines, each time only what is new. No line can carry a terminal escape in. */
export class Commentary {
  readonly text: GameText;
  #told: RoomSnapshot | undefined;

  constructor(
    private readonly reader: Reader,
    private readonly game: Game,
    private readonly me: string,
  ) {
    this.text = game.text(reader.language);
  }

  news(now: RoomSnapshot): string[] {
    const before = this.#told;
    const { state } = now;
    if (!state) return [];
    this.#told = now;
    const events = before ? now.events.slice(before.events.length) : now.events.slice(-EVENTS_RETOLD);
    const chat = now.chat.filter((line) => !before?.chat.includes(line));
    const was = before?.state;
    const hasMoved = was?.turn !== state.turn || was.status !== state.status;
    const mine = this.actingSeat(state);
    return [
      ...(was?.seats !== state.seats ? this.#seats(state) : []),
      ...events.flatMap((event) => this.#event(event, state)),
      ...(was?.requests !== state.requests ? this.#requests(state) : []),
      ...(was?.resigned !== state.resigned ? this.#votes(state) : []),
      ...(state.paused && !was?.paused && state.status === 'playing' ? [this.reader.t('room.paused')] : []),
      ...chat.map((line) => this.#chat(line)),
      // A battle's position is long, so it is shown when there is something to decide.
      ...(hasMoved && (this.game.duel || mine || !was || state.outcome) ? this.picture(state) : []),
      ...(hasMoved || (was && mine !== this.actingSeat(was)) ? this.#advice(state, mine) : []),
      ...(now.chatClosed && !before?.chatClosed ? [this.reader.t('room.chat-closed')] : []),
    ];
  }

  actingSeat(state: RoomState): string | undefined {
    return seatsOf(state.seats, this.me).find((seat) => state.toAct.includes(seat));
  }

  picture({ view, seats }: RoomState): string[] {
    // A name comes from a person, and the picture is printed as it is.
    const nameOf = (seat: string) => toPlainLine(namesIn(seats, this.text.seat)(seat));
    return view
      ? [
          '',
          ...this.text.picture(view, { team: teamOf(seats, this.me), colour: this.reader.colour, nameOf }),
          '',
        ]
      : [];
  }

  /** The clocks, or whose turn it is and its timer. */
  status({ clocks, deadline, toAct }: RoomState, now: number): string {
    const left = deadline && deadline.at - now;
    if (!clocks) {
      const inDays =
        deadline?.kind === 'days' ? this.reader.roomWords.daysLeft(deadline.at - now) : undefined;
      const timer = left === undefined ? [] : (inDays ?? clockText(left));
      return [toAct.length === 1 ? toAct.map(this.text.seat) : [], timer].flat().join(' ');
    }
    const running = (seat: string) => (deadline?.kind === 'clock' && toAct.includes(seat) ? left : undefined);
    return Object.entries(clocks)
      .map(
        ([seat, ms]) =>
          `${toAct.includes(seat) ? '*' : ''}${this.text.seat(seat)} ${clockText(running(seat) ?? ms)}`,
      )
      .join(' | ');
  }

  #seats({ seats }: RoomState): string[] {
    const { t, roomWords } = this.reader;
    const holders = Object.entries(seats).map(([id, seat]) => {
      const name = roomWords.holder(seat) ?? t('room.free');
      return t('room.seat', {
        seat: this.text.seat(id),
        name: seat.player?.id === this.me ? t('room.you', { name }) : name,
      });
    });
    return [toPlainLine(holders.join(', '))];
  }

  #event(event: GameEvent, { view, seats }: RoomState): string[] {
    if (!isRoomEvent(event))
      return [(view && this.text.event(event, view, namesIn(seats, this.text.seat))) ?? []]
        .flat()
        .map(toPlainLine);
    const team = teamOf(seats, this.me);
    const advice =
      event.type === 'offer' && team && team !== event.team ? ` ${this.reader.t('room.answer')}` : '';
    return [toPlainLine(this.reader.roomWords.event(event, this.text) + advice)];
  }

  #requests(state: RoomState): string[] {
    return Object.entries(state.requests ?? {})
      .filter(
        ([seat, { player, agreed }]) =>
          decidersOf(state, seat, player.id).includes(this.me) && !agreed.includes(this.me),
      )
      .map(([seat, { player }]) =>
        toPlainLine(this.reader.t('room.request', { name: player.name, seat: this.text.seat(seat) })),
      );
  }

  #votes({ resigned = [], seats }: RoomState): string[] {
    const names = peopleOf(seats).flatMap(({ id, name }) => (resigned.includes(id) ? name : []));
    const key = resigned.includes(this.me) ? 'room.voted' : 'room.vote';
    return names.length > 0 ? [toPlainLine(this.reader.t(key, { names: names.join(', ') }))] : [];
  }

  #chat({ channel, from, text }: ChatLine): string {
    return toPlainLine(
      `${channel === 'all' ? '' : `(${this.reader.t(`channel.${channel}`)}) `}<${from.name}> ${text}`,
    );
  }

  #advice({ status, view, host, seats, toAct }: RoomState, mine: string | undefined): string[] {
    const { t } = this.reader;
    if (status === 'lobby')
      return [t('room.waiting'), ...(host === this.me && !this.game.duel ? [t('room.may-start')] : [])];
    if (toAct.length === 0) return teamOf(seats, this.me) ? [t('room.over')] : [];
    return mine && view
      ? [t('room.your-turn', { prompt: this.text.prompt(view, mine) || t('room.choose') })]
      : [];
  }
}
