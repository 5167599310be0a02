import { battleAccount, findNamed, unitLine } from '../../../battle/text.ts';
import { isOneOf } from '../../../battle/turn-order.ts';
import type { GameText } from '../../../contract/game.ts';
import type { Language } from '../../../languages/language.ts';
import { BODIES, BODIES_OF, rivalOf, TEAM_OF, TEAMS } from '../cast.ts';
import { faultOfType } from '../legal.ts';
import {
  ACTION_TYPES,
  isDebris,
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
    account: (events, view, sentence) =>
      battleAccount({ events, view, language, nameOf: words.seat, sentence }),

    picture(view, { colour }) {
      const { sky, units } = view;
      const teams = TEAMS.flatMap((team) => [
        words.team(team),
        ...BODIES_OF[team].map((body) => {
          const debris = isDebris(view, body) ? [words.t('effect.debris')] : [];
          return unitLine(
            units[body],
            [words.seat(body), ...debris, ...words.effects(units[body])].join(' · '),
            colour,
          );
        }),
      ]);
      return sky ? [`${words.t(`sky.${sky}`)}: ${words.t(`sky.${sky}.effect`)}`, ...teams] : teams;
    },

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
