import { games } from '@turnhall/shared/games/list';
import lastStone from '../../docs/examples/last-stone.ts';
import { odds } from './odds.ts';

games.push(odds, lastStone);
