import { Rehearsal } from '../../battle/rehearsal.test-kit.ts';
import { type Body, PLANETS, RINGS } from './cast.ts';
import { planets, planetsVersions } from './game.ts';
import type { PlanetsAction, War } from './war.ts';

/** For tests: the terrestrials act first, and Earth, Mercury, Venus and Mars are weak to the giants in order. */
export class WarRehearsal extends Rehearsal<War, PlanetsAction> {
  constructor(options: object = {}, version = planets.version) {
    super(planetsVersions[version - 1] ?? planets, { rules: 'original', ...options }, [0, 0, 1, 2, 3]);
  }

  get units(): War['units'] {
    return this.state.units;
  }

  /** Skips ahead to this body's place in the round, and acts. */
  play(body: Body, type: PlanetsAction['type'], target?: string, draws?: number[]): string | undefined {
    this.state.place = RINGS.terrestrial.indexOf(body);
    return this.act(body, { type, target }, draws);
  }

  /** Ends a round with a harmless action, so that `draws` decide who visits. */
  endRound(round: number, draws: number[]): void {
    this.state.round = round;
    this.play('comet', 'scout', 'mars', draws);
  }
}

/** For tests: a war by the latest balanced rules, under no sky, with no grudge and every planet equipped. */
export function plainWar(): WarRehearsal {
  const war = new WarRehearsal({ rules: 'balanced', visitors: false });
  war.state.sky = war.units.jupiter.cheer = undefined;
  for (const planet of PLANETS) war.units[planet].equipped = true;
  return war;
}
