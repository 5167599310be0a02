import { type FileFormat, type Game, type GameEvent, type GameRecord, teamsOf } from '../contract/game.ts';
import type { Language } from '../languages/language.ts';
import { makeTranslator } from '../languages/translator.ts';
import { formatRoomCode } from '../protocol/room-code.ts';
import { isRoomEvent, makeRoomWords } from '../protocol/room-words.ts';

/** A game as a text file. The byte order mark and CRLF are what Windows Notepad needs to show Korean lines. */
export function makeAccount(game: Game, record: GameRecord, language: Language): string {
  const t = makeTranslator('rooms', () => language);
  const roomWords = makeRoomWords(() => language);
  const text = game.text(language);
  const { view, outcome, fairness } = record;

  function teamLine(team: string): string {
    const held = new Map<string, string[]>();
    for (const [id, seat] of Object.entries(record.seats)) {
      const name = seat.team === team ? roomWords.holder(seat) : undefined;
      if (name !== undefined) held.set(name, [...(held.get(name) ?? []), text.seat(id)]);
    }
    const players = [...held].map(([name, seats]) =>
      game.duel ? name : t('account.seat', { name, seats: seats.join(', ') }),
    );
    return t('account.team', { team: text.team(team), players: players.join('; ') || t('account.empty') });
  }

  function sentence(event: GameEvent): string | undefined {
    if (!isRoomEvent(event)) return view && text.event(event, view);
    return event.type === 'timeout' || event.type === 'resign' ? roomWords.event(event, text) : undefined;
  }

  const events = record.steps.flatMap((step) => step.events);
  const story =
    view && text.account
      ? text.account(events, view, sentence)
      : events.flatMap((event) => sentence(event) ?? []);
  const sections = [
    [
      t('account.heading', { title: text.title, room: formatRoomCode(record.room) }),
      `${new Date(record.createdAt).toISOString().slice(0, 16).replace('T', ' ')} UTC`,
    ],
    teamsOf(game.seats).map(teamLine),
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
    ['txt', { mediaType: 'text/plain', write: (record, language) => makeAccount(game, record, language) }],
    ['json', { mediaType: 'application/json', write: (record) => `${JSON.stringify(record)}\n` }],
    ...Object.entries(game.formats ?? {}),
  ]);
}

/** It holds nothing that a person typed, so it is safe on every file system. */
export function fileNameOf({ game, room, createdAt }: Omit<GameRecord, 'steps'>, format: string): string {
  return `turnhall-${game}-${new Date(createdAt).toISOString().slice(0, 10)}-${room}.${format}`;
}
