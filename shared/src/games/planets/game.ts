import { z } from 'zod';
import { battleBot } from '../../battle/bot.ts';
import { EARLIER_VERSIONS, LATEST_VERSION, ruleSetOf, turnTiming } from '../../battle/rules.ts';
import { battleFields, nameSchema, withOneTimer } from '../../battle/schemas.ts';
import { isOneOf } from '../../battle/turn-order.ts';
import type { Chance } from '../../chance/chance.ts';
import { defineGame } from '../../contract/define.ts';
import type { Step } from '../../contract/game.ts';
import { planets as en } from '../../languages/en/planets.ts';
import { planetsMind } from './bot/mind.ts';
import { BODIES, type Body, TEAM_OF, TEAMS } from './cast.ts';
import { bodiesToAct, faultOf, legalActions } from './legal.ts';
import { defaultAction, perform, setUpWar } from './turn.ts';
import { viewOf } from './view.ts';
import {
  ACTION_TYPES,
  copyOf,
  isBeaten,
  isOver,
  type PlanetsAction,
  type PlanetsEvent,
  type PlanetsOptions,
  type PlanetsView,
  type War,
} from './war.ts';
import { planetsText } from './words/planets-text.ts';

function bodyIn(seat: string): Body {
  if (!isOneOf(BODIES, seat)) throw new RangeError(`The planet war has no seat ${seat}.`);
  return seat;
}

function step(war: War, body: Body, action: PlanetsAction, chance: Chance): Step<War, PlanetsEvent> {
  const scene = { war: copyOf(war), chance, events: [] };
  perform(scene, body, action);
  return { state: scene.war, events: scene.events };
}

const makePlanets = (version: number) =>
  defineGame<PlanetsOptions, War, PlanetsAction, PlanetsView, PlanetsEvent>({
    id: 'planets',
    version,
    seats: BODIES.map((id) => ({ id, team: TEAM_OF[id] })),
    options: withOneTimer(battleFields.extend({ visitors: z.boolean().default(true) })),
    action: z.object({ type: z.enum(ACTION_TYPES), target: nameSchema.optional() }),
    usesChance: true,
    hasSecrets: true,
    timing: turnTiming,
    setup: ({ rules, visitors }, chance) => setUpWar(ruleSetOf(rules, version), visitors, chance),
    toAct: bodiesToAct,
    legal: (war, seat) => legalActions(war, bodyIn(seat)),

    apply(war, seat, action, chance) {
      const reason = faultOf(war, bodyIn(seat), action);
      return reason ? { reason, message: en[`refusal.${reason}`] } : step(war, bodyIn(seat), action, chance);
    },

    timeOut: (war, seat, chance) => step(war, bodyIn(seat), defaultAction(war, bodyIn(seat)), chance),
    view: viewOf,
    text: planetsText,
    bot: battleBot(planetsMind),

    outcome(war) {
      return isOver(war)
        ? { winner: TEAMS.find((team) => !isBeaten(war, team)), reason: 'eliminated' }
        : undefined;
    },
  });

export const planets = makePlanets(LATEST_VERSION);
export const planetsVersions = [...EARLIER_VERSIONS.map(makePlanets), planets];
