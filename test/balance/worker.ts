import { play } from './play.ts';

process.on('message', ({ match, seeds }) => process.send(seeds.map((seed) => play(match, seed))));
