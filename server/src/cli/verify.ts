import { existsSync, readFileSync, statSync } from 'node:fs';
import { findGame } from '@turnhall/shared/contract/game';
import { toPlainLine } from '@turnhall/shared/protocol/text-limits';
import { wordVerdict } from '@turnhall/shared/record/verdict-words';
import { verifyRecord } from '@turnhall/shared/record/verify';
import { CliError, codeOf, messageOf } from '../system/errors.ts';
import { decodeText } from '../system/file-text.ts';
import { columns, parseArguments } from './arguments.ts';
import { GAME_FLAG, GAME_HELP, gamesFrom, parseDestination } from './terminal/destination.ts';
import { LANGUAGE_HELP, READER_FLAGS, type Reader, readerOf } from './terminal/reader.ts';

const LARGEST_FILE = 64 * 1024 * 1024;
const TIMEOUT_MS = 30_000;

export const help = `Usage: turnhall verify FILE_OR_LINK [flags]

Checks an ended game, from its saved JSON record or its invitation link: the seed against its commitment, and
every draw and the outcome against the rules. It exits with 0 only if all is well.

${columns([['--commitment HEX', 'the commitment that you saw before the game'], GAME_HELP, LANGUAGE_HELP])}`;

async function download(link: string, reader: Reader): Promise<Buffer> {
  const { server, room } = parseDestination(
    [link.replace(/\/api\/rooms\/([^/?]*).*/, '/r/$1')],
    undefined,
    reader,
  );
  const address = `${server}/api/rooms/${encodeURIComponent(room ?? '')}/export?format=json`;
  const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch((error) => {
    throw new CliError(
      reader.t('room.cannot-reach', { url: server, cause: codeOf(error.cause) || messageOf(error) }),
    );
  });
  if (response.status === 404)
    throw new CliError(reader.roomWords.error({ code: 'not-found', reason: 'no-room', message: '' }));
  if (!response.ok)
    throw new CliError(reader.t('room.cannot-reach', { url: server, cause: response.status }));
  return Buffer.from(await response.arrayBuffer());
}

function readFile(file: string, { t }: Reader): Buffer {
  try {
    if (statSync(file).size <= LARGEST_FILE) return readFileSync(file);
  } catch (error) {
    throw new CliError(t('record.unreadable', { file, cause: codeOf(error) }));
  }
  throw new CliError(t('record.too-large', { file }));
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArguments('verify', {
    args,
    allowPositionals: true,
    options: { commitment: { type: 'string' }, ...GAME_FLAG, ...READER_FLAGS },
  });
  const [source, extra] = positionals;
  if (source === undefined || extra !== undefined)
    throw new CliError('turnhall verify takes one file or link.');
  const reader = readerOf(values);
  const isLink = !existsSync(source) && /\/(r|api\/rooms)\/\w/.test(source);
  const bytes = isLink ? await download(source, reader) : readFile(source, reader);
  let data: unknown;
  try {
    data = JSON.parse(decodeText(bytes));
  } catch (error) {
    const sentence = wordVerdict({ ok: false, fault: 'not-a-record', detail: '' }, reader.language);
    throw new CliError(toPlainLine(`${sentence} (${messageOf(error)})`));
  }
  const games = await gamesFrom(values.game);
  const { game } = Object(data);
  if (typeof game === 'string' && 'rulesVersion' in Object(data) && !findGame(games, game))
    throw new CliError(toPlainLine(reader.t('room.unknown-game', { game: game.slice(0, 64) })));
  const verdict = verifyRecord(data, games, { commitment: values.commitment?.trim().toLowerCase() });
  const sentence = wordVerdict(verdict, reader.language);
  if (!verdict.ok) throw new CliError(toPlainLine(`${sentence} (${verdict.detail})`));
  console.log(sentence);
}
