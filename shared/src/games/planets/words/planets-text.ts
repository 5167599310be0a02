import { battleAccount, findNamed, unitLine } from '../../../battle/text.ts';
import { isOneOf } from '../../../battle/turn-order.ts';
import type { GameText } from '../../../contract/game.ts';
import type { Language } from '../../../languages/language.ts';
import { BODIES, rivalOf, TEAM_OF, TEAMS } from '../cast.ts';
import { faultOfType } from '../legal.ts';
import {
  ACTION_TYPES,
  livingPlanets,
  type PlanetsAction,
  type PlanetsEvent,
  type PlanetsView,
} from '../war.ts';
import { makePlanetsWords } from './planets-words.ts';

export function planetsText(language: Language): GameText<PlanetsView, PlanetsEvent, PlanetsAction> {
  const words = makePlanetsWords(() => language);
  return {
    ...words,
    title: words.t('title'),
    account: (events, { units }, sentence) => battleAccount(events, units, words.seat, sentence),

    picture: ({ units }, { colour }) =>
      TEAMS.flatMap((team) => [
        words.team(team),
        ...BODIES.filter((body) => TEAM_OF[body] === team).map((body) =>
          unitLine(units[body], [words.seat(body), ...words.effects(units[body])].join(' · '), colour),
        ),
      ]),

    prompt(view, seat) {
      if (!isOneOf(BODIES, seat)) return '';
      const types = ACTION_TYPES.filter((type) => !faultOfType(view, seat, type));
      const [enemy = ''] = livingPlanets(view, rivalOf(TEAM_OF[seat]));
      return words.t(view.truce ? 'prompt.truce' : 'prompt', {
        name: words.seat(seat),
        actions: types.map((type) => words.action(type).toLowerCase()).join(', '),
        example: words.seat(enemy).toLowerCase(),
      });
    },

    parse(line) {
      const [first = '', ...rest] = line.trim().split(/\s+/);
      const type = findNamed(first, ACTION_TYPES, words.action);
      // A misspelt target goes to the rules as it is: dropping it would attack at random.
      const named = rest.join(' ').slice(0, 32) || undefined;
      return type && { type, target: named && (findNamed(named, BODIES, words.seat) ?? named) };
    },
  };
}
