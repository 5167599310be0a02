// npm run simulate -- FIRST LAST runs those seeds; without them, 1 to 1,000.
import { simulate } from './simulate.ts';

const [first = 1, last = 1000] = process.argv.slice(2).map(Number);
const totals = { acknowledged: 0 };
for (let seed = first; seed <= last; seed++) {
  const { mishaps, acknowledged } = await simulate(seed);
  for (const [name, count] of Object.entries({ acknowledged, ...mishaps }))
    totals[name] = (totals[name] ?? 0) + count;
  if (seed % 100 === 0) console.error(`seed ${seed}`);
}
console.log(`Seeds ${first} to ${last} pass:`, totals);
