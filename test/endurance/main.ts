import { killRounds } from './kill-rounds.ts';
import { soak } from './soak.ts';

console.log(`50 rounds of kill -9 lost none of ${await killRounds(50, 'SIGKILL')} acknowledged commands.`);

const [early, late] = await soak([2000, 18_000]);
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
console.log(`The heap is ${megabytes(early)} after 2,000 games and ${megabytes(late)} after 20,000.`);
if (late > 1.1 * early) process.exitCode = 1;
