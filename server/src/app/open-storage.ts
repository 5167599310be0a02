import type { Clock } from '@turnhall/shared/client/surroundings';
import type { Logger } from 'pino';
import type { Bus } from '../cluster/bus.ts';
import type { Store } from '../storage/store.ts';
import { CliError } from '../system/errors.ts';
import type { Settings } from '../system/settings.ts';

/** SQLite for a server that is alone, or PostgreSQL and Redis for one node of several. Only what is used is loaded. */
export async function openStorage(
  { dataDir, databaseUrl, redisUrl }: Settings,
  clock: Clock,
  logger: Logger,
  writerScript: string,
): Promise<{ store: Store; bus?: Bus }> {
  if (!databaseUrl && !redisUrl)
    return { store: await (await import('../storage/sqlite/open.ts')).openSqlite(dataDir, writerScript) };
  if (!databaseUrl || !redisUrl) {
    const [given, missing] = databaseUrl ? ['DATABASE_URL', 'REDIS_URL'] : ['REDIS_URL', 'DATABASE_URL'];
    throw new CliError(
      `${given} is set but ${missing} is not; set both for several nodes, or neither for one.`,
    );
  }
  const [{ openPostgres }, { Bus }] = await Promise.all([
    import('../storage/postgres/open.ts'),
    import('../cluster/bus.ts'),
  ]);
  const store = await openPostgres(databaseUrl);
  const bus = new Bus(redisUrl, `turnhall:${store.installation}:`, clock, logger);
  await bus.connect().catch(async (error) => {
    await store.close();
    throw error;
  });
  return { store, bus };
}
