import { versionsOf } from '@turnhall/shared/contract/define';
import { type Game, type GameText, teamsOf } from '@turnhall/shared/contract/game';
import { labelOf } from '@turnhall/shared/contract/plain-text';
import { games as builtIn } from '@turnhall/shared/games/list';
import { LANGUAGES } from '@turnhall/shared/languages/language';
import type { GameListing, OptionField } from '@turnhall/shared/protocol/game-listing';
import { z } from 'zod';
import { CliError, messageOf } from '../system/errors.ts';
import type { Bundles } from './bundle.ts';

/** A game's module, ready to run. */
export interface LoadedGame extends Pick<Bundles, 'script' | 'sources'> {
  id: string;
  /** The oldest first. */
  versions: Game[];
  latest: Game;
}

/** The same, with what a server's page needs of it. */
export interface OutsideGame extends LoadedGame, Bundles {
  listing: GameListing;
}

export async function runScript(script: string): Promise<Game[]> {
  return versionsOf((await import(`data:text/javascript,${encodeURIComponent(script)}`)).default);
}

export function withBuiltIn(outside: readonly Pick<LoadedGame, 'versions'>[]): Game[] {
  return [...builtIn, ...outside.flatMap(({ versions }) => versions)];
}

/** Turns whatever `task` throws into one sentence about this module. */
async function blaming<Result>(
  path: string,
  complaint: string,
  task: () => Promise<Result>,
): Promise<Result> {
  try {
    return await task();
  } catch (error) {
    const name = path === '.' ? 'This folder' : path;
    throw new CliError(`${name} ${complaint}: ${messageOf(error).split('\n')[0]?.replace(/\.$/, '')}.`);
  }
}

export async function loadGame(path: string): Promise<LoadedGame> {
  // A server with no outside game never starts the bundler.
  const { bundleForServer } = await import('./bundle.ts');
  const bundled = await blaming(path, 'cannot be loaded', () => bundleForServer(path));
  const versions = await blaming(path, 'is not a game', () => runScript(bundled.script));
  const latest = versions.reduce((_, each) => each);
  return { ...bundled, versions, latest, id: latest.id };
}

/** Two games may not share an id, in any case, since it names their files. */
export async function loadGames(paths: readonly string[]): Promise<(LoadedGame & { path: string })[]> {
  const owners = new Map(builtIn.map(({ id }) => [id, 'a built-in game']));
  const loaded = await Promise.all(paths.map(async (path) => ({ path, ...(await loadGame(path)) })));
  for (const { id, path } of loaded) {
    const owner = owners.get(id.toLowerCase());
    if (owner) throw new CliError(`${path} has the id "${id}", which ${owner} has already.`);
    owners.set(id.toLowerCase(), path);
  }
  return loaded;
}

/** An option of any other kind keeps its default on the page. */
function fieldsOf(game: Game): OptionField[] {
  const { properties = {} } = z.toJSONSchema(game.options, { io: 'input', unrepresentable: 'any' });
  return Object.entries(properties).flatMap(([name, schema]): OptionField[] => {
    if (typeof schema !== 'object') return [];
    const { type, title, description, minimum, maximum } = schema;
    const choices =
      schema.enum ??
      (schema.anyOf?.every((each) => 'const' in each) && schema.anyOf.map((each) => each.const));
    const labelsIn = ({ option }: GameText) => [
      option?.(name) ?? title ?? description ?? labelOf(name),
      ...(choices || []).map((value) => option?.(name, value) ?? labelOf(`${value}`)),
    ];
    const labels = Object.fromEntries(LANGUAGES.map((language) => [language, labelsIn(game.text(language))]));
    if (choices) return [{ name, labels, kind: 'choice', choices }];
    if (type === 'integer' || type === 'number')
      return [{ name, labels, kind: 'number', min: minimum, max: maximum, isWhole: type === 'integer' }];
    return type === 'boolean' || type === 'string'
      ? [{ name, labels, kind: type === 'string' ? 'text' : type }]
      : [];
  });
}

function listingOf(game: Game, files: Bundles['files']): GameListing {
  const texts = LANGUAGES.map((language) => {
    const { title, tagline } = game.text(language);
    return [language, { title, tagline }];
  });
  return {
    id: game.id,
    texts: Object.fromEntries(texts),
    seats: game.seats.length,
    minSeats: game.minSeats,
    sides: teamsOf(game.seats).length,
    defaults: { ...game.options.safeParse({}).data },
    fields: fieldsOf(game),
    formats: Object.keys(game.formats ?? {}),
    hasStyle: files.has('game.css'),
    hasRules: LANGUAGES.every((language) => game.text(language).rules),
  };
}

export async function loadForServer(paths: readonly string[], basePath: string): Promise<OutsideGame[]> {
  const complete = ({ path, ...loaded }: LoadedGame & { path: string }) =>
    blaming(path, 'cannot be put on the page', async () => {
      const files = await (await import('./bundle.ts')).bundleForPage(path, `${basePath}/games/${loaded.id}`);
      return { ...loaded, files, listing: listingOf(loaded.latest, files) };
    });
  return Promise.all((await loadGames(paths)).map(complete));
}
