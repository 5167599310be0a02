import { games } from '@turnhall/shared/games/list';
import lastStone from '../../docs/examples/last-stone.ts';
import { odds } from './odds.ts';
import { politeRace, race } from './race.ts';

games.push(odds, lastStone, race, politeRace);
