import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Identity } from '@turnhall/shared/protocol/state';
import { callPlayers, type PlayersCall } from '../../library/remote/connect.ts';
import { CliError, codeOf, messageOf } from '../../system/errors.ts';
import type { Reader } from './reader.ts';

/** One file for each server, holding `{player, token}`: a stored format. */
function fileFor(server: string): { folder: string; file: string } {
  const { TURNHALL_HOME, XDG_CONFIG_HOME, APPDATA } = process.env;
  const folder = TURNHALL_HOME || join(XDG_CONFIG_HOME || APPDATA || join(homedir(), '.config'), 'turnhall');
  return { folder, file: join(folder, `${server.replace(/\W+/g, '-')}.json`) };
}

function recall(server: string): string | undefined {
  try {
    return JSON.parse(readFileSync(fileFor(server).file, 'utf8')).token;
  } catch {
    return undefined;
  }
}

function remember(server: string, identity: Identity, { t }: Reader): void {
  const { folder, file } = fileFor(server);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(file, JSON.stringify(identity), { mode: 0o600 });
  } catch (error) {
    throw new CliError(t('player.cannot-keep', { file, cause: codeOf(error) }));
  }
}

/** Who this person is on that server: the same as last time, if the server still knows them. */
export async function identify(server: string, name: string | undefined, reader: Reader): Promise<Identity> {
  const { t, roomWords } = reader;
  const call = (request: PlayersCall) =>
    callPlayers(server, request).catch((error) => {
      const cause = error instanceof SyntaxError ? 'not JSON' : codeOf(error.cause) || messageOf(error);
      throw new CliError(t('room.cannot-reach', { url: server, cause }));
    });

  const known = recall(server);
  let answer = known
    ? await call({ method: name ? 'PATCH' : 'GET', path: '/me', token: known, name: name || undefined })
    : undefined;
  // Not the login name, which is nobody else's business.
  if (!answer || answer.status === 401)
    answer = await call({ method: 'POST', name: name ?? t('player.nameless') });
  const { player, token = known, error, status } = answer;
  if (error?.code) {
    const isAboutName = error.code === 'bad-request' || error.code === 'too-large';
    throw new CliError((isAboutName ? '--name: ' : '') + roomWords.error(error));
  }
  if (!player || !token) throw new CliError(t('room.cannot-reach', { url: server, cause: status }));
  remember(server, { player, token }, reader);
  return { player, token };
}
