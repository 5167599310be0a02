import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Player } from '@turnhall/shared/protocol/state';
import { codeOf, messageOf, StartupError } from '../startup-error.ts';
import type { Reader } from './reader.ts';

export interface Identity {
  player: Player;
  token: string;
}

const PATIENCE_MS = 10_000;

/** One file for each server, holding `{player, token}`: a stored format. */
function fileFor(server: string): { folder: string; file: string } {
  const { TURNHALL_HOME, XDG_CONFIG_HOME, APPDATA } = process.env;
  const folder = TURNHALL_HOME || join(XDG_CONFIG_HOME || APPDATA || join(homedir(), '.config'), 'turnhall');
  return { folder, file: join(folder, `${new URL(server).origin.replace(/\W+/g, '-')}.json`) };
}

function recall(server: string): string | undefined {
  try {
    return JSON.parse(readFileSync(fileFor(server).file, 'utf8')).token;
  } catch {
    return undefined;
  }
}

function remember(server: string, identity: Identity): void {
  const { folder, file } = fileFor(server);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(file, JSON.stringify(identity), { mode: 0o600 });
  } catch (error) {
    throw new StartupError(
      `${file} cannot be written (${codeOf(error)}); set TURNHALL_HOME to another folder.`,
    );
  }
}

/** Who this person is on that server: the same as last time, if the server still knows them. */
export async function identify(server: string, name: string | undefined, { t }: Reader): Promise<Identity> {
  async function call(method: string, path: string, token?: string, body?: object) {
    try {
      const response = await fetch(`${server}/api/players${path}`, {
        method,
        headers: token ? { authorization: `Bearer ${token}` } : {},
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      const answer: Partial<Identity> & { error?: { message: string } } = JSON.parse(await response.text());
      return { status: response.status, ...answer };
    } catch (error) {
      const cause =
        (error instanceof Error && codeOf(error.cause)) ||
        (error instanceof SyntaxError ? 'not JSON' : messageOf(error));
      throw new StartupError(t('room.cannot-reach', { url: server, cause }));
    }
  }

  const known = recall(server);
  let answer = known
    ? await call(name ? 'PATCH' : 'GET', '/me', known, name ? { name } : undefined)
    : undefined;
  // Not the login name, which is nobody else's business.
  if (!answer || answer.status === 401)
    answer = await call('POST', '', undefined, { name: name ?? 'Terminal player' });
  const { player, token = known, error, status } = answer;
  if (!player || !token)
    throw new StartupError(error?.message ?? t('room.cannot-reach', { url: server, cause: status }));
  remember(server, { player, token });
  return { player, token };
}
