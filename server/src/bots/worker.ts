import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { games } from '@turnhall/shared/games/list';
import { type Question, think } from './thought.ts';

// On Linux this lowers one thread, so people's moves come first. Elsewhere it would lower the whole server.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

parentPort?.on('message', (question: Question) => parentPort?.postMessage(think(games, question)));
