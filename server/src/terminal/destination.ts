import { parseRoomCode } from '@turnhall/shared/protocol/room-code';
import { CliError } from '../cli-error.ts';
import type { Reader } from './reader.ts';

const NEAREST_SERVER = 'http://localhost:3000';

/** Where to go: an invitation, a server's address, or a bare code for `--server`, as people paste them. */
export function parseDestination(
  given: string[],
  server: string | undefined,
  { t }: Reader,
): { server: string; room?: string } {
  const text = given
    .join(' ')
    .trim()
    .replace(/^[<"']|[>"'.]$/g, '');
  const isCode = /^[a-z0-9]{6}$/i.test(text);
  const link = (!isCode && text) || server || NEAREST_SERVER;
  const address = /^\w+:\/\//.test(link) ? link : `http://${link}`;
  if (!URL.canParse(address) || !/^https?:/i.test(address)) throw new CliError(t('room.bad-link', { link }));
  const { origin, pathname } = new URL(address);
  const room = isCode ? text : /\/r\/./.test(pathname) ? pathname : undefined;
  return { server: origin, room: room && parseRoomCode(room) };
}
