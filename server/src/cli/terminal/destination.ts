import type { Game } from '@turnhall/shared/contract/game';
import { basePathOf, CODE_ALPHABET, CODE_LENGTH, parseRoomCode } from '@turnhall/shared/protocol/room-code';
import { loadGames, withBuiltIn } from '../../games/load.ts';
import { CliError } from '../../system/errors.ts';
import type { Reader } from './reader.ts';

// What `play`, `watch` and `verify` are pointed at: a server, a room, and the rules of its game.

const NEAREST_SERVER = 'http://localhost:3000';
const OLDER_CODE_LENGTH = 6;

/** A bare word may also be a host's name, such as `chess-table`. A code has no vowel, unless it is mistyped. */
function isBareCode(text: string, hasServer: boolean): boolean {
  const code = parseRoomCode(text);
  if (/[/.:]/.test(text) || (code.length !== CODE_LENGTH && code.length !== OLDER_CODE_LENGTH)) return false;
  return hasServer || [...code].every((character) => CODE_ALPHABET.includes(character));
}

/** Where to go: an invitation, a server's address, or a bare code for `--server`, as people paste them. */
export function parseDestination(
  given: string[],
  server: string | undefined,
  { t }: Reader,
): { server: string; room?: string } {
  const text = given
    .join(' ')
    .trim()
    .replace(/^[<"']+|[>"'.]+$/g, '');
  const isCode = isBareCode(text, server !== undefined);
  const link = (!isCode && text) || server || NEAREST_SERVER;
  const address = /^\w+:\/\//.test(link) ? link : `http://${link}`;
  if (!URL.canParse(address) || !/^https?:/i.test(address)) throw new CliError(t('room.bad-link', { link }));
  const { origin, pathname } = new URL(address);
  const room = isCode ? text : /\/r\/./.test(pathname) ? pathname : undefined;
  return { server: origin + basePathOf(pathname), room: room && parseRoomCode(room) };
}

export const GAME_FLAG = { game: { type: 'string', multiple: true } } as const;
export const GAME_HELP = ['--game PATH', 'an outside game’s module or package (GAMES); may be repeated'];

/** The built-in games, and those that the flag names, or else `GAMES`. */
export async function gamesFrom(paths: string[] = []): Promise<Game[]> {
  const usual = process.env.GAMES?.split(',').flatMap((path) => path.trim() || []) ?? [];
  return withBuiltIn(await loadGames(paths.length > 0 ? paths : usual));
}
