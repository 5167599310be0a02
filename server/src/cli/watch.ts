import { CliError } from '../system/errors.ts';
import { columns, parseArguments } from './arguments.ts';
import { GAME_FLAG, GAME_HELP, gamesFrom, parseDestination } from './terminal/destination.ts';
import { identify } from './terminal/identity.ts';
import { READER_FLAGS, READER_HELP, readerOf } from './terminal/reader.ts';
import { Visit } from './terminal/visit.ts';

export const help = `Usage: turnhall watch LINK [flags]

Follows the room that an invitation links to. On a pipe it runs until the game ends.

${columns([['--name NAME', 'what the others see in the chat'], GAME_HELP, ...READER_HELP])}`;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArguments('watch', {
    args,
    allowPositionals: true,
    options: { server: { type: 'string' }, name: { type: 'string' }, ...GAME_FLAG, ...READER_FLAGS },
  });
  const reader = readerOf(values);
  const { server, room } = parseDestination(positionals, values.server, reader);
  if (!room)
    throw new CliError('turnhall watch needs an invitation link, such as http://localhost:3000/r/CODE.');
  const games = await gamesFrom(values.game);
  await new Visit(reader, {
    server,
    games,
    identity: await identify(server, values.name, reader),
    room,
  }).run();
}
