// The thread that writes. Only it waits for the disk, to flush a commit or to make a checkpoint.
import { parentPort, workerData } from 'node:worker_threads';
import type { Commit } from '../commit.ts';
import { openDurably } from './connection.ts';
import { runTogether, type Statement, sqliteWriter } from './writer.ts';

const db = openDurably(workerData);

const tasks = {
  commit: sqliteWriter(db),
  run: (statements: Statement[]) => runTogether(db, statements),
  close() {
    try {
      db.checkpoint();
    } catch {
      // On a full disk, say. The write-ahead log then stays, and the next start reads it.
    }
    db.close();
  },
};

export type Tasks = typeof tasks;
/** A copy of an error keeps its type and message, but none of its other fields. */
export type Reply = { result: unknown } | { error: Error; fields: object };

parentPort?.on('message', ([name, input]: [keyof Tasks, Commit[] & Statement[]]) => {
  let reply: Reply;
  try {
    reply = { result: tasks[name](input) };
  } catch (error) {
    reply = { error: error as Error, fields: { ...(error as Error) } };
  }
  parentPort?.postMessage(reply);
});
