import { Rehearsal } from '../../battle/rehearsal.test-kit.ts';
import { type Hero, type HeroSeat, SEATS } from './cast.ts';
import { type Fight, type Fighter, fighterIn, type HeroesAction, orderOf } from './fight.ts';
import { heroes, heroesVersions } from './game.ts';

/** For tests: a fight whose draft is done, with the heroes in the order a1, a2, b1, b2 and full ammunition. */
export class FightRehearsal extends Rehearsal<Fight, HeroesAction> {
  constructor(picks: Hero[], rules = 'original', version = heroes.version) {
    super(heroesVersions[version - 1] ?? heroes, { rules });
    for (const seat of orderOf(this.state))
      this.act(seat, { type: 'pick', hero: picks[SEATS.indexOf(seat)] ?? '' });
    // Past the opening, whose first attack the balanced rules soften.
    this.state.round = 2;
  }

  unit(seat: HeroSeat): Fighter {
    return fighterIn(this.state, seat);
  }

  /** Skips ahead to this seat's place in the round, and acts. */
  play(seat: HeroSeat, action: HeroesAction, draws?: number[]): string | undefined {
    this.state.place = orderOf(this.state).indexOf(seat);
    return this.act(seat, action, draws);
  }
}
