import type { Clock } from '@turnhall/shared/room-client/surroundings';
import type { Logger } from 'pino';
import { CliError } from './cli-error.ts';
import type { Bus } from './cluster/bus.ts';
import type { Settings } from './settings.ts';
import type { Store } from './storage/store.ts';

/** SQLite for a server that is alone, or PostgreSQL and Redis for one node of several. Only what is used is loaded. */
export async function openBacking(
  { dataDir, databaseUrl, redisUrl }: Settings,
  clock: Clock,
  log: Logger,
): Promise<{ store: Store; bus?: Bus }> {
  if (!databaseUrl && !redisUrl)
    return { store: await (await import('./storage/sqlite.ts')).openSqlite(dataDir) };
  if (!databaseUrl || !redisUrl) {
    const [given, missing] = databaseUrl ? ['DATABASE_URL', 'REDIS_URL'] : ['REDIS_URL', 'DATABASE_URL'];
    throw new CliError(
      `${given} is set but ${missing} is not; set both for several nodes, or neither for one.`,
    );
  }
  const [{ openPostgres }, { Bus }] = await Promise.all([
    import('./storage/postgres.ts'),
    import('./cluster/bus.ts'),
  ]);
  const store = await openPostgres(databaseUrl);
  const bus = new Bus(redisUrl, `turnhall:${store.installation}:`, clock, log);
  await bus.connect().catch(async (error) => {
    await store.close();
    throw error;
  });
  return { store, bus };
}
