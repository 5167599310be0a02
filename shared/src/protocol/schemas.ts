import { z } from 'zod';
import { BOT_LEVELS, DAY_MS, MOST_TURN_DAYS, USUAL_BOT } from '../contract/game.ts';
import { ROLES } from './club.ts';
import { type Failure, fail } from './errors.ts';
import { LONGEST_LINK, parseClubCode, parseRoomCode, parseTournamentCode } from './room-code.ts';
import { CHANNELS, OFFERS } from './state.ts';
import { toPlainLine } from './text-limits.ts';
import { FORMATS, MOST_ARENA_DAYS, MOST_ROUNDS, RESULTS } from './tournament.ts';

/** The last few are letters and symbols by their class, and are drawn as blanks: Braille's, music's and Egyptian's. */
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800\ufffc\u{1d159}\u{13441}\u{13442}]/u;

/** One line of visible text. Its greatest length is a setting of the server, which checks that itself. */
const line = z
  .string()
  .transform(toPlainLine)
  .refine((text) => VISIBLE.test(text), {
    message: 'must not be empty',
    params: { reason: 'empty-text' },
  });

const word = z.string().min(1).max(64);
const id = z
  .string()
  .min(1)
  .max(128)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must hold no control character');
const room = z.string().max(LONGEST_LINK).transform(parseRoomCode);
const count = z.int().min(0);
/** Whom the sender saw in a seat. It is empty for nobody. */
const holder = z.string().max(64).optional();
const proposal = z.enum([...OFFERS, 'resignation']);
/** Options and actions are checked by the game's own schemas, once the game is known. */
const gameData = z.unknown();

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('act'), seat: word, turn: count, action: gameData }),
  z.object({ type: z.literal('sit'), seat: word, switch: z.boolean().optional() }),
  z.object({ type: z.literal('team'), team: word }),
  z.object({ type: z.literal('stand'), seat: word.optional(), turn: count.optional() }),
  z.object({ type: z.literal('pass') }),
  z.object({ type: z.literal('rename') }),
  z.object({ type: z.literal('options'), options: gameData }),
  z.object({
    type: z.literal('bot'),
    seat: word,
    level: z.enum(BOT_LEVELS).default(USUAL_BOT),
    player: holder,
  }),
  z.object({ type: z.literal('admit'), seat: word, yes: z.boolean().default(true), player: word.optional() }),
  z.object({ type: z.literal('kick'), seat: word, player: holder }),
  z.object({ type: z.literal('ban'), player: z.string().regex(/^[\w-]{1,64}$/) }),
  z.object({ type: z.literal('start') }),
  z.object({ type: z.literal('chat'), channel: z.enum(CHANNELS), text: line, team: word.optional() }),
  z.object({ type: z.literal('resign') }),
  z.object({ type: z.literal('offer'), what: z.enum(OFFERS) }),
  z.object({ type: z.literal('accept'), what: z.enum(OFFERS), turn: count.optional() }),
  z.object({ type: z.literal('decline'), what: proposal }),
  z.object({ type: z.literal('withdraw'), what: proposal }),
  z.object({ type: z.literal('cover'), player: word.optional() }),
  z.object({ type: z.literal('claim') }),
  z.object({ type: z.literal('abort'), turn: count.optional() }),
]);

export type Command = z.infer<typeof commandSchema>;

const club = z.string().max(LONGEST_LINK).transform(parseClubCode);
const members = z.array(word).min(1);
const tableFields = { game: word, options: gameData.optional(), rated: z.boolean().default(true) };

export const clubCommandSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('enter'),
    name: line.optional(),
    card: z.string().max(LONGEST_LINK).optional(),
  }),
  z.object({ type: z.literal('quit') }),
  z.object({ type: z.literal('add'), names: z.array(line).min(1) }),
  z.object({ type: z.literal('card'), member: word }),
  z.object({ type: z.literal('cards'), members }),
  z.object({ type: z.literal('rename'), member: word, name: line }),
  z.object({ type: z.literal('role'), member: word, role: z.enum(ROLES) }),
  z.object({ type: z.literal('remove'), member: word }),
  z.object({ type: z.literal('silence'), member: word, on: z.boolean().default(true) }),
  z.object({
    type: z.literal('settings'),
    name: line.optional(),
    locked: z.boolean().optional(),
    chat: z.boolean().optional(),
  }),
  z.object({ type: z.literal('announce'), text: z.string().transform(toPlainLine) }),
  z.object({
    type: z.literal('table'),
    ...tableFields,
    teams: z.record(word, members),
    challenge: z.boolean().optional(),
  }),
  z.object({ type: z.literal('pair'), ...tableFields, members, inTeams: z.boolean().optional() }),
  z
    .object({ type: z.literal('adjudicate'), room, winner: word.optional(), abort: z.boolean().optional() })
    .refine(({ winner, abort }) => winner === undefined || !abort, 'must not have both a winner and abort'),
  z.object({ type: z.literal('delete') }),
]);

export type ClubCommand = z.input<typeof clubCommandSchema>;
export type CheckedClubCommand = z.output<typeof clubCommandSchema>;

const tournament = z.string().max(LONGEST_LINK).transform(parseTournamentCode);
const rounds = z.int().min(1).max(MOST_ROUNDS).optional();
const seconds = z.number().max((MOST_TURN_DAYS * DAY_MS) / 1000);

export const tournamentCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('enter'), member: word.optional(), members: members.optional() }),
  z.object({ type: z.literal('withdraw'), member: word.optional() }),
  z.object({ type: z.literal('start'), rounds }),
  z.object({ type: z.literal('next-round') }),
  z.object({ type: z.literal('finish') }),
  z
    .object({ type: z.literal('result'), room, result: z.enum(RESULTS), forfeit: z.boolean().optional() })
    .refine(({ result, forfeit }) => result !== 'draw' || !forfeit, 'must not be both a draw and a forfeit'),
]);

export type TournamentCommand = z.infer<typeof tournamentCommandSchema>;

const onOrOff = z.object({ on: z.boolean().default(true) });

export const requestSchemas = {
  'room:create': z.object({
    game: word,
    options: gameData.optional(),
    listed: z.boolean().default(false),
    id: id.optional(),
  }),
  'room:match': z.object({ game: word, options: gameData.optional(), id: id.optional() }),
  'room:join': z.object({ room, since: count.default(0) }),
  'room:events': z.object({ room, since: count.default(0) }),
  'room:leave': z.object({ room }),
  'room:command': z.object({ room, id, command: commandSchema }),
  'room:legal': z.object({ room }),
  'room:version': z.object({ room }),
  'club:create': z.object({ name: line, id: id.optional() }),
  'club:join': z.object({ club }),
  'club:leave': z.object({ club }),
  'club:command': z.object({ club, id, command: clubCommandSchema }),
  'club:version': z.object({ club }),
  'tournament:create': z.object({
    club,
    ...tableFields,
    format: z.enum(FORMATS),
    name: line.optional(),
    rounds,
    twice: z.boolean().optional(),
    minutes: z
      .number()
      .positive()
      .max(MOST_ARENA_DAYS * 24 * 60)
      .optional(),
    showUpSeconds: seconds.positive().optional(),
    breakSeconds: seconds.min(0).optional(),
    id: id.optional(),
  }),
  'tournament:join': z.object({ tournament }),
  'tournament:leave': z.object({ tournament }),
  'tournament:command': z.object({ tournament, id, command: tournamentCommandSchema }),
  'tournament:version': z.object({ tournament }),
  'hall:watch': onOrOff,
  'inbox:watch': onOrOff,
  'player:look': onOrOff,
};

export type RequestName = keyof typeof requestSchemas;
export type Request<Name extends RequestName> = z.input<(typeof requestSchemas)[Name]>;
export type CheckedRequest<Name extends RequestName> = z.output<(typeof requestSchemas)[Name]>;

export const playerSchema = z.object({ name: line });

/** The first fault that a schema found, as an error that names the field. A refinement may add a `reason`. */
export function explain(error: z.ZodError, subject?: string): Failure {
  const [issue] = error.issues;
  const field = [...(subject ? [subject] : []), ...(issue?.path ?? [])].join('.') || 'request';
  const params = issue?.code === 'custom' ? issue.params : undefined;
  const reason = typeof params?.reason === 'string' ? params.reason : undefined;
  const message = toPlainLine(`${field}: ${issue?.message}`.slice(0, 300));
  return fail('bad-request', message, reason);
}
