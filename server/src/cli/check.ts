import { games } from '@turnhall/shared/games/list';
import { checkGame, describeFault } from '../games/check.ts';
import { loadGame } from '../games/load.ts';
import { CliError, messageOf } from '../system/errors.ts';
import { columns, parseArguments, parseOptions } from './arguments.ts';

export const help = `Usage: turnhall check PATH [flags]

Plays seeded games of each version of the game in a module or package, or of a built-in game by its id. At a
fault, it prints the seed and the shortest steps that it finds, and exits with 1.

${columns([
  ['--games NUMBER', 'how many to play (2000, or fewer of a long game)'],
  ['--seed NUMBER', 'that of the first (0)'],
  ['--options JSON', 'the game’s options (its defaults)'],
])}`;

function wholeNumber(flag: string, least: number, given: string | undefined): number | undefined {
  if (given === undefined) return undefined;
  if (/^\d{1,9}$/.test(given) && Number(given) >= least) return Number(given);
  throw new CliError(`${flag} must be a whole number from ${least}, not ${JSON.stringify(given)}.`);
}

export async function run(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArguments('check', {
    args,
    allowPositionals: true,
    options: { games: text, seed: text, options: text },
  });
  const [path, extra] = positionals;
  if (path === undefined || extra !== undefined)
    throw new CliError('turnhall check takes one module or package, such as "."');
  const wishes = {
    games: wholeNumber('--games', 1, values.games),
    seed: wholeNumber('--seed', 0, values.seed),
    options: parseOptions(values.options ?? '{}'),
  };
  const builtIn = games.filter(({ id }) => id === path);
  for (const game of builtIn.length > 0 ? builtIn : (await loadGame(path)).versions) {
    const name = `${game.id}, version ${game.version}`;
    let report: ReturnType<typeof checkGame>;
    try {
      report = checkGame(game, wishes);
    } catch (error) {
      throw new CliError(`${name} cannot be checked: ${messageOf(error)}.`);
    }
    if (report.fault) throw new CliError(`${name}\n${describeFault(report.fault)}`);
    console.log(`${name}: no fault in ${report.games} games, with ${report.steps} steps.`);
  }
}
