import * as z from 'zod';
import { LANGUAGES, type Language } from '../languages/language.ts';
import { type Action, type Game, type GameEvent, type GameText, REVEALED, SPECTATORS } from './game.ts';
import { PLAIN_TEXT } from './plain-text.ts';
import { takeFirstAction } from './sides.ts';

// The one way in for every game, built in or not: it is checked for its shape, and what it leaves out is filled in.

type HasDefault = 'options' | 'usesChance' | 'hasSecrets' | 'timing' | 'timeOut';

/** A `Game` as its author may write it, without what has a default. */
export type GameDefinition<
  Options extends object = object,
  State = unknown,
  Act extends Action = Action,
  View extends object = object,
  Event extends GameEvent = GameEvent,
> = Omit<Game<Options, State, Act, View, Event>, HasDefault | 'text'> &
  Partial<Pick<Game<Options, State, Act, View, Event>, HasDefault>> & {
    /** For a language that the game does not have, it gives nothing, or any other. */
    text?(language: Language): Partial<GameText<View, Event, Act>> | undefined;
  };

const defined = new WeakSet<object>();
const isDefined = (definition: GameDefinition): definition is Game => defined.has(definition);

export function defineGame<
  Options extends object = object,
  State = unknown,
  Act extends Action = Action,
  View extends object = object,
  Event extends GameEvent = GameEvent,
>(definition: GameDefinition<Options, State, Act, View, Event>): Game<Options, State, Act, View, Event>;
export function defineGame(definition: GameDefinition): Game {
  if (isDefined(definition)) return definition;
  const game: Game = {
    options: z.strictObject({}),
    // A needless `true` costs only a little work, while a wrong `false` would crash the game or show a secret.
    usesChance: true,
    hasSecrets: true,
    timing: () => ({ kind: 'none' }),
    timeOut: (state, seat, chance) => takeFirstAction(game, state, seat, chance),
    ...definition,
    text(language) {
      const own = [language, ...LANGUAGES].reduce<Partial<GameText> | undefined>(
        (found, each) => found ?? definition.text?.(each),
        undefined,
      );
      return { ...PLAIN_TEXT, title: definition.id, ...own };
    },
  };
  defined.add(game);
  return game;
}

const isFunction = (value: unknown) => typeof value === 'function';
const aFunction = z.custom(isFunction, 'must be a function');
const aSchema = z.custom((value) => isFunction(Object(value).safeParse), 'must be a zod schema');
const aName = z
  .string('must be a text')
  .regex(/^[\p{L}\p{N}][\p{L}\p{N}_ .-]{0,63}$/u, 'must be 1 to 64 letters, digits, spaces or dashes');
const aTeam = aName.refine(
  (team) => team !== SPECTATORS && team !== REVEALED,
  'is the name of another audience',
);

const definitionSchema = z
  .object(
    {
      id: z
        .string('must be a text')
        .regex(/^[a-z0-9][\w-]{0,63}$/i, 'must be 1 to 64 letters, digits or dashes'),
      version: z.int('must be a whole number'),
      seats: z
        .array(z.object({ id: aName, team: aTeam }, 'must be {id, team}'), 'must be a list')
        .min(1, 'must not be empty')
        .refine(
          (seats) => new Set(seats.map(({ id }) => id)).size === seats.length,
          'must not have an id twice',
        ),
      minSeats: z.int('must be a whole number').min(1, 'must be at least 1').optional(),
      options: aSchema.optional(),
      action: aSchema,
      duel: z.object({ plies: aFunction, takeBack: aFunction }, 'must be {plies, takeBack}').optional(),
      ...Object.fromEntries(
        ['setup', 'toAct', 'legal', 'apply', 'view', 'outcome'].map((name) => [name, aFunction]),
      ),
      ...Object.fromEntries(
        ['timing', 'timeOut', 'resign', 'eliminated', 'text', 'screen'].map((name) => [
          name,
          aFunction.optional(),
        ]),
      ),
    },
    'must be an object with an id, seats and rules',
  )
  .refine(({ minSeats = 0, seats }) => minSeats <= seats.length, {
    path: ['minSeats'],
    error: 'must be at most the number of seats',
  })
  .refine(({ duel, minSeats, seats }) => !duel || (seats.length === 2 && minSeats === undefined), {
    path: ['duel'],
    error: 'needs two seats and no minSeats',
  });

function assertDefinition(value: unknown): asserts value is GameDefinition {
  const [issue] = definitionSchema.safeParse(value).error?.issues ?? [];
  if (issue)
    throw new Error(`${issue.path.length > 0 ? `its "${issue.path.join('.')}"` : 'it'} ${issue.message}`);
}

/** A module's default export as a game's versions, the oldest first. It throws the end of a sentence that says what is wrong. */
export function versionsOf(exported: unknown): Game[] {
  if (exported === undefined) throw new Error('it has no default export');
  const versions = [exported].flat().map((each: unknown) => {
    assertDefinition(each);
    return defineGame(each);
  });
  if (new Set(versions.map(({ id }) => id)).size !== 1)
    throw new Error('its list must hold the versions of one game');
  if (new Set(versions.map(({ version }) => version)).size < versions.length)
    throw new Error('its list has a version twice');
  return versions.sort((a, b) => a.version - b.version);
}
