import { startDatabases } from '../../scripts/cluster/databases.js';

/** One PostgreSQL and one Redis for a whole run of the room suite. */
export default async function setUp(project) {
  // Only a crash of the machine would show a missing flush, and each test's tables are gone before a vacuum helps.
  const { urls, stop } = await startDatabases(['fsync=off', 'autovacuum=off', 'shared_buffers=32MB']);
  project.provide('servers', urls);
  return stop;
}
