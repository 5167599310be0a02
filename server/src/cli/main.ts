import { CliError } from '../system/errors.ts';
import { VERSION } from '../system/installation.ts';
import { columns } from './arguments.ts';

interface Subcommand {
  summary: string;
  /** Loaded on demand, so that no command pays for another's dependencies. */
  load(): Promise<{ help: string; run(args: string[]): Promise<void> }>;
}

const COMMANDS = new Map<string, Subcommand>([
  ['serve', { summary: 'run the server', load: () => import('./serve.ts') }],
  [
    'backup',
    {
      summary: 'copy the database, while the server runs',
      load: async () => (await import('./backup.ts')).backupCommand,
    },
  ],
  [
    'restore',
    { summary: 'put a backup in its place', load: async () => (await import('./backup.ts')).restoreCommand },
  ],
  ['migrate', { summary: 'copy a SQLite data folder into PostgreSQL', load: () => import('./migrate.ts') }],
  ['new', { summary: 'make a project for a game of your own', load: () => import('./new.ts') }],
  [
    'dev',
    { summary: 'play every seat of such a game, reloading as you edit', load: () => import('./dev.ts') },
  ],
  ['check', { summary: 'play thousands of its games, looking for faults', load: () => import('./check.ts') }],
  ['chess', { summary: 'play chess at this keyboard, with no server', load: () => import('./chess.ts') }],
  ['play', { summary: 'make or join a room, and play it here', load: () => import('./play.ts') }],
  ['watch', { summary: 'watch a room here', load: () => import('./watch.ts') }],
  [
    'verify',
    { summary: 'check the dice and the outcome of an ended game', load: () => import('./verify.ts') },
  ],
]);

const HELP = `Usage: turnhall COMMAND [flags]

${columns([...COMMANDS].map(([name, { summary }]) => [name, summary]))}

turnhall COMMAND --help describes a command, and turnhall --version prints the version.`;

const isHelp = (arg: string) => arg === '--help' || arg === '-h';

async function main([name, ...args]: string[]): Promise<void> {
  if (name === undefined || name === 'help' || isHelp(name)) return console.log(HELP);
  if (name === '--version' || name === '-v') return console.log(VERSION);
  const command = await COMMANDS.get(name)?.load();
  if (!command) throw new CliError(`There is no command ${JSON.stringify(name)}; see turnhall --help.`);
  return args.some(isHelp) ? console.log(command.help) : command.run(args);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof CliError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
