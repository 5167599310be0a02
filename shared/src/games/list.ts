import { versionsOf } from '../contract/define.ts';
import type { Game } from '../contract/game.ts';
import { chess } from './chess/game.ts';
import { heroesVersions } from './heroes/game.ts';
import { planetsVersions } from './planets/game.ts';

/** Every version of every game that a stored room may use. New rooms get the last one listed. */
export const games: readonly Game[] = [chess, planetsVersions, heroesVersions].flatMap(versionsOf);
