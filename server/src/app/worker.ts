// What runs in threads: bots' thinking, large pairings, and the reading and writing of files.
import { constants, setPriority } from 'node:os';
import { runInNewContext } from 'node:vm';
import { workerData } from 'node:worker_threads';
import { type Question, type Thought, think } from '../bots/thought.ts';
import { runScript, withBuiltIn } from '../games/load.ts';
import { makeFileTasks } from '../rooms/files/file-tasks.ts';

/** Far beyond any budget, even on a machine that is overloaded: only a bot that hangs gets here. */
const TIMEOUT_MS = 60_000;

// On Linux this lowers one thread, so people's moves come first. Elsewhere it would lower the whole server.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

const scripts: string[] = workerData ?? [];
const games = withBuiltIn(
  await Promise.all(scripts.map(async (script) => ({ versions: await runScript(script) }))),
);

/** There is no question if the game has moved on while it waited. */
export default function answer({ question }: { question?: Question }): Thought | undefined {
  return question && runInNewContext('run()', { run: () => think(games, question) }, { timeout: TIMEOUT_MS });
}

export const { writeFile, readPage, openImport, readImport, closeImport } = makeFileTasks(games);
export { pairNext } from '@turnhall/shared/tournaments/pairing';
