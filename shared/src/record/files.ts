import { type FileFormat, type Game, type GameEvent, type GameRecord, teamsOf } from '../contract/game.ts';
import type { Language } from '../languages/language.ts';
import { makeTranslator } from '../languages/translator.ts';
import { formatRoomCode } from '../protocol/room-code.ts';
import { makeRoomWords } from '../protocol/room-words.ts';
import { formerHolderIn, namesIn } from '../protocol/seating.ts';
import { isRoomEvent, type RoomEvent, type SeatState } from '../protocol/state.ts';

/** The room's own events that a game's text file mentions. */
const TRANSCRIPT_EVENTS: RoomEvent['type'][] = [
  'timeout',
  'stand-in',
  'return',
  'take-over',
  'give-up',
  'called-off',
  'side-out',
];

/** Everyone who held a seat, in order. */
function holdersOf(id: string, last: SeatState, events: readonly GameEvent[]): SeatState[] {
  const { team } = last;
  const earlier = events.filter(isRoomEvent).flatMap((event): SeatState[] => {
    if (event.type === 'give-up' && event.seat === id) return [{ team, player: event.player }];
    return event.type === 'take-over' && event.seat === id ? [formerHolderIn(event, team)] : [];
  });
  return [...earlier, last];
}

/** A game as a text file. The byte order mark and CRLF are what Windows Notepad needs to show Korean lines. */
function makeTranscript(game: Game, record: GameRecord, language: Language): string {
  const t = makeTranslator('records', () => language);
  const roomWords = makeRoomWords(() => language);
  const text = game.text(language);
  const { view, outcome, fairness } = record;

  const events = record.steps.flatMap((step) => step.events);
  const lastEvents =
    record.steps.find((step) => step.events.some(({ type }) => type === 'end'))?.events ?? [];

  function teamLine(team: string): string {
    const held = new Map<string, { name: string; seats: string[] }>();
    for (const [id, seat] of Object.entries(record.seats).filter(([, each]) => each.team === team)) {
      const holders = holdersOf(id, seat, events);
      for (const holder of holders) {
        const name = roomWords.holder(holder);
        if (name === undefined) continue;
        const key = holder.player?.id ?? name;
        const part = holders.length > 1 ? t('account.for-a-time', { seat: text.seat(id) }) : text.seat(id);
        held.set(key, { name, seats: [...new Set([...(held.get(key)?.seats ?? []), part])] });
      }
    }
    const players = [...held.values()].map(({ name, seats }) =>
      game.duel ? name : t('account.seat', { name, seats: seats.join(', ') }),
    );
    return t('account.team', { team: text.team(team), players: players.join('; ') || t('account.empty') });
  }

  function sentence(event: GameEvent, seat = text.seat): string | undefined {
    if (!isRoomEvent(event)) return view && text.event(event, view, namesIn(record.seats, text.seat));
    // In a stored game, a `resign` before the last step is a vote that its team did not follow.
    const isTold =
      event.type === 'resign' ? lastEvents.includes(event) : TRANSCRIPT_EVENTS.includes(event.type);
    return isTold ? roomWords.event(event, { ...text, seat }) : undefined;
  }

  const story =
    view && text.account
      ? text.account(events, view, sentence)
      : events.flatMap((event) => sentence(event) ?? []);
  const sections = [
    [
      t('account.heading', { title: text.title, room: formatRoomCode(record.room) }),
      record.imported
        ? (record.playedOn ?? '')
        : `${new Date(record.createdAt).toISOString().slice(0, 16).replace('T', ' ')} UTC`,
    ],
    teamsOf(Object.values(record.seats)).map(teamLine),
    story,
    [outcome ? roomWords.event({ type: 'end', ...outcome }, text) : t('account.unfinished')],
    [
      ...(fairness ? [t('account.commitment', { commitment: fairness.commitment })] : []),
      ...(fairness?.seed ? [t('account.seed', { seed: fairness.seed })] : []),
    ],
  ];
  const paragraphs = sections.map((lines) => lines.join('\r\n').trim()).filter(Boolean);
  return `\ufeff${paragraphs.join('\r\n\r\n')}\r\n`;
}

export function formatsOf(game: Game): Map<string, FileFormat> {
  return new Map<string, FileFormat>([
    ['txt', { mediaType: 'text/plain', write: (record, language) => makeTranscript(game, record, language) }],
    ['json', { mediaType: 'application/json', write: (record) => `${JSON.stringify(record)}\n` }],
    ...Object.entries(game.formats ?? {}),
  ]);
}

/** It holds nothing that a person typed, so it is safe on every file system. */
export function fileNameOf({ game, room, createdAt }: Omit<GameRecord, 'steps'>, format: string): string {
  return `turnhall-${game}-${new Date(createdAt).toISOString().slice(0, 10)}-${room}.${format}`;
}
