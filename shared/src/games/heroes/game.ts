import { z } from 'zod';
import { battleBot } from '../../battle/bot.ts';
import { EARLIER_VERSIONS, LATEST_VERSION, ruleSetOf, turnTiming } from '../../battle/rules.ts';
import { battleFields, nameSchema, withOneTimer } from '../../battle/schemas.ts';
import { isOneOf } from '../../battle/turn-order.ts';
import type { Chance } from '../../chance/chance.ts';
import { defineGame } from '../../contract/define.ts';
import type { Step } from '../../contract/game.ts';
import { heroes as en } from '../../languages/en/heroes.ts';
import { heroesMind } from './bot/mind.ts';
import { type HeroSeat, SEATS, TEAM_OF, TEAMS } from './cast.ts';
import {
  copyOf,
  type Fight,
  type HeroesAction,
  type HeroesEvent,
  type HeroesOptions,
  isBeaten,
  isOver,
  viewOf,
} from './fight.ts';
import { faultOf, legalActions, seatsToAct } from './legal.ts';
import { defaultAction, perform } from './turn.ts';
import { heroesText } from './words/heroes-text.ts';

function heroSeat(seat: string): HeroSeat {
  if (!isOneOf(SEATS, seat)) throw new RangeError(`The hero battle has no seat ${seat}.`);
  return seat;
}

function step(fight: Fight, seat: HeroSeat, action: HeroesAction, chance: Chance): Step<Fight, HeroesEvent> {
  const scene = { fight: copyOf(fight), chance, events: [] };
  perform(scene, seat, action);
  return { state: scene.fight, events: scene.events };
}

const makeHeroes = (version: number) =>
  defineGame<HeroesOptions, Fight, HeroesAction, Fight, HeroesEvent>({
    id: 'heroes',
    version,
    seats: SEATS.map((id) => ({ id, team: TEAM_OF[id] })),
    options: withOneTimer(battleFields),
    action: z.discriminatedUnion('type', [
      z.object({ type: z.literal('pick'), hero: nameSchema }),
      z.object({ type: z.literal('attack'), target: nameSchema.optional(), weapon: nameSchema.optional() }),
      z.object({ type: z.literal('guard'), stance: nameSchema.optional() }),
    ]),
    usesChance: true,
    hasSecrets: version > 1,
    timing: turnTiming,
    setup: ({ rules }) => ({
      state: { ...ruleSetOf(rules, version), round: 0, place: 0, units: {} },
      events: [],
    }),
    text: heroesText,
    bot: battleBot(heroesMind),
    toAct: seatsToAct,
    legal: (fight, seat) => legalActions(fight, heroSeat(seat)),

    apply(fight, seat, action, chance) {
      const reason = faultOf(fight, heroSeat(seat), action);
      return reason
        ? { reason, message: en[`refusal.${reason}`] }
        : step(fight, heroSeat(seat), action, chance);
    },

    timeOut: (fight, seat, chance) => step(fight, heroSeat(seat), defaultAction(fight, chance), chance),
    view: viewOf,

    outcome(fight) {
      return isOver(fight)
        ? { winner: TEAMS.find((team) => !isBeaten(fight, team)), reason: 'eliminated' }
        : undefined;
    },
  });

export const heroes = makeHeroes(LATEST_VERSION);
export const heroesVersions = [...EARLIER_VERSIONS.map(makeHeroes), heroes];
