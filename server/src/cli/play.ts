import { existsSync } from 'node:fs';
import { findGame } from '@turnhall/shared/contract/game';
import { games as builtIn } from '@turnhall/shared/games/list';
import { CliError } from '../system/errors.ts';
import { columns, parseArguments, parseOptions } from './arguments.ts';
import { gamesFrom, parseDestination } from './terminal/destination.ts';
import { identify } from './terminal/identity.ts';
import { READER_FLAGS, READER_HELP, readerOf } from './terminal/reader.ts';
import { UciEngine } from './terminal/uci-engine.ts';
import { Visit } from './terminal/visit.ts';

const LONGEST_MOVE_MS = 3_600_000;

const text = { type: 'string' } as const;
const FLAGS = {
  server: text,
  name: text,
  seat: text,
  team: text,
  game: text,
  rules: text,
  clock: text,
  days: text,
  options: text,
  engine: text,
  'move-ms': text,
  listed: { type: 'boolean' },
  unlisted: { type: 'boolean' },
} as const;

export const help = `Usage: turnhall play [LINK | SERVER] [flags]

Joins the room that an invitation links to, or makes one on a server (http://localhost:3000).

${columns([
  ['--name NAME', 'what the others see; it is remembered for each server'],
  ['--seat SEAT, --team TEAM', 'where to sit (the team with the fewest people)'],
  ['--game ID|PATH', 'for a new room (chess), or an outside game’s module or package (GAMES)'],
  ['--rules RULES', 'its rule set'],
  ['--clock MINUTES+SECONDS', 'its chess clock, such as 5+3'],
  ['--days DAYS', 'the days for each turn of a slow game, from 1 to 14'],
  ['--options JSON', 'any other options, such as {"turnSeconds":0}'],
  ['--engine PATH', 'a UCI chess engine, which plays the seat until the game ends'],
  ['--move-ms MS', 'its time for a move in a game with no clock (1000)'],
  ['--listed', 'show it in the public list, where anyone can join or watch'],
  ['--unlisted', 'keep it out of that list (the default)'],
  ...READER_HELP,
])}`;

function parseClock(clock: string): object {
  const [, minutes, seconds = 0] = /^(\d+(?:\.\d+)?)(?: ?[+|] ?(\d+))?$/.exec(clock.trim()) ?? [];
  if (minutes === undefined) throw new CliError(`--clock must be like 5+3, not ${JSON.stringify(clock)}.`);
  return { initialSeconds: 60 * Number(minutes), incrementSeconds: Number(seconds) };
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArguments('play', {
    args,
    allowPositionals: true,
    options: { ...FLAGS, ...READER_FLAGS },
  });
  const { name, seat, team, game = 'chess', rules, clock, days, options = '{}', listed, unlisted } = values;
  if (listed && unlisted) throw new CliError('Give either --listed or --unlisted, not both.');
  const reader = readerOf(values);
  const { server, room } = parseDestination(positionals, values.server, reader);
  // A bare word is a game's id, unless it is a file or a package here.
  const isPath =
    !findGame(builtIn, game) &&
    (/[./\\]/.test(game) || [game, `node_modules/${game}`].some((path) => existsSync(path)));
  const games = await gamesFrom(isPath ? [game] : []);
  const chosen = {
    ...parseOptions(options),
    ...(rules && { rules }),
    ...(days && { turnDays: Number(days) }),
    ...(clock && { clock: parseClock(clock) }),
  };
  const moveMs = Number(values['move-ms'] ?? 1000);
  if (!(Number.isInteger(moveMs) && moveMs >= 1 && moveMs <= LONGEST_MOVE_MS))
    throw new CliError(`--move-ms must be a whole number from 1 to ${LONGEST_MOVE_MS}.`);
  const engine = values.engine ? new UciEngine(values.engine, moveMs, reader) : undefined;
  try {
    // First, so that a wrong path takes nobody's seat.
    await engine?.start();
    await new Visit(reader, {
      server,
      games,
      identity: await identify(server, name, reader),
      room: room ?? { game: (isPath && games.at(-1)?.id) || game, options: chosen, listed },
      seating: { seat, team },
      engine,
    }).run();
  } finally {
    engine?.stop();
  }
}
