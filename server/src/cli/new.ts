import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { labelOf } from '@turnhall/shared/contract/plain-text';
import { games } from '@turnhall/shared/games/list';
import { devDependencies } from '../../../package.json';
import { CliError, codeOf } from '../system/errors.ts';
import { PACKAGE_DIR } from '../system/installation.ts';
import { parseArguments } from './arguments.ts';

export const help = `Usage: turnhall new NAME

Makes the folder NAME, with a small card game for three to five to change into your own: its rules, its screen and its tests.`;

/** The project depends on the very Turnhall that made it. */
function manifestOf(id: string, folder: string) {
  const { typescript, vitest } = devDependencies;
  return {
    name: id,
    version: '1.0.0',
    type: 'module',
    main: 'src/game.ts',
    scripts: {
      dev: 'turnhall dev .',
      start: 'turnhall serve --game .',
      build: 'tsc',
      test: 'vitest run',
      check: 'turnhall check .',
    },
    dependencies: { turnhall: `file:${relative(folder, PACKAGE_DIR).replaceAll(sep, '/') || '.'}` },
    devDependencies: { typescript, vitest },
  };
}

export async function run(args: string[]): Promise<void> {
  const [name, extra] = parseArguments('new', { args, allowPositionals: true }).positionals;
  if (name === undefined || extra !== undefined)
    throw new CliError('turnhall new takes one name, such as my-game.');
  const folder = resolve(name);
  const id = basename(folder).toLowerCase().replace(/\s+/g, '-');
  if (!/^[a-z0-9][a-z0-9_-]{0,63}$/.test(id))
    throw new CliError(
      `The name becomes the game's id, so it must be 1 to 64 Latin letters, digits or dashes, not ${JSON.stringify(basename(folder))}.`,
    );
  if (id === 'turnhall' || games.some((game) => game.id === id))
    throw new CliError(`The name ${id} is Turnhall's own; choose another.`);
  try {
    if (existsSync(folder) && readdirSync(folder).length > 0)
      throw new CliError(`${name} is there already, and is not empty.`);
    cpSync(join(PACKAGE_DIR, 'server/template'), folder, { recursive: true });
  } catch (error) {
    throw error instanceof CliError ? error : new CliError(`${name} cannot be made (${codeOf(error)}).`);
  }
  for (const file of ['src/game.ts', 'README.md'].map((each) => join(folder, each)))
    writeFileSync(
      file,
      readFileSync(file, 'utf8').replace("'lone-card'", `'${id}'`).replace('Lone card', labelOf(id)),
    );
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifestOf(id, folder), null, 2)}\n`);
  writeFileSync(join(folder, '.gitignore'), 'node_modules\ndata\n');
  console.log(
    `Made ${name}. Next:\n\n  cd ${/\s/.test(name) ? `"${name}"` : name}\n  npm install\n  npm run dev\n`,
  );
}
