import type { Mind } from '../../../battle/bot.ts';
import { mightOf, pickWeighted } from '../../../battle/team-strength.ts';
import { HIDDEN } from '../../../battle/unit.ts';
import type { Chance } from '../../../chance/chance.ts';
import { FIST, type HeroSeat, rivalOf, SEATS, SEATS_OF, TEAM_OF, type Team } from '../cast.ts';
import { copyOf, type Fight, type HeroesAction } from '../fight.ts';
import { legalActions, seatsToAct } from '../legal.ts';
import { numbersOf } from '../numbers.ts';
import { defaultAction, perform } from '../turn.ts';
import { instinct, pileOn, stanceWeights } from './instinct.ts';

function mightOfTeam({ units }: Fight, team: Team): number {
  return mightOf(
    SEATS_OF[team].map((seat) => ({ hp: units[seat]?.hp ?? 0, threat: units[seat]?.power ?? 0 })),
  );
}

/** Leaves nothing to a draw that can be named. */
function choices(fight: Fight, seat: HeroSeat): HeroesAction[] {
  const { tactics } = numbersOf(fight);
  return legalActions(fight, seat).filter((action) => {
    if (action.type === 'pick') return true;
    if (action.type === 'guard') return action.stance !== undefined || !tactics?.stances;
    if (action.target === undefined) return false;
    if (!tactics) return true;
    return fight.units[seat]?.hero === 'hulk' ? action.weapon === FIST : action.weapon !== undefined;
  });
}

function imagine(view: Fight, chance: Chance): Fight {
  const world = copyOf(view);
  for (const seat of SEATS) {
    const fighter = world.units[seat];
    if (fighter?.stance === HIDDEN) fighter.stance = pickWeighted(chance, stanceWeights(world, seat));
  }
  return world;
}

export const heroesMind: Mind<Fight, HeroSeat, HeroesAction> = {
  seats: SEATS,
  instinct,
  carelessAction: (fight, _seat, chance) => defaultAction(fight, chance),
  bluntAction: (fight, seat, searcher) =>
    TEAM_OF[seat] === TEAM_OF[searcher] ? undefined : pileOn(fight, seat),
  choices,
  imagine,
  toAct: seatsToAct,
  perform: (fight, seat, action, chance) => perform({ fight, chance, events: [] }, seat, action),
  mights: (fight, seat) => [mightOfTeam(fight, TEAM_OF[seat]), mightOfTeam(fight, rivalOf(TEAM_OF[seat]))],
  // To the end of a balanced fight, as only that shows what saved ammunition is worth.
  horizon: 10,
  heats: [4, 4, 6],
  trust: 0.05,
};
