import { startDatabases } from '../../scripts/cluster/databases.js';

/** One PostgreSQL and one Redis for a whole run of the room suite. */
export default async function setUp(project) {
  const { urls, stop } = await startDatabases();
  project.provide('servers', urls);
  return stop;
}
