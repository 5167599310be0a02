import type { Body, Team } from '@turnhall/shared/games/planets/cast';
import type { PlanetsEvent } from '@turnhall/shared/games/planets/war';
import { wordsOf } from '../../../words/page-words.ts';
import { warWords } from '../screen/words.ts';

export const t = wordsOf('planetsStory');

export const storyOf = (body: Body | 'sun' | 'blackhole') => t(`story.${body}`);
export const introOf = (body: Body) => t(`intro.${body}`);
export const kindOf = (team: Team) => t(`kind.${team}`);

const VARIANTS = [0, 1, 2] as const;

/**
 * What a visitor says, picked by the event's version so that everyone hears the same. After a truce the
 * Sun speaks if the planets escaped, and the black hole if they did not.
 */
export function visitorLine(event: PlanetsEvent & { v: number }): string | undefined {
  const variant = VARIANTS[event.v % VARIANTS.length] ?? 0;
  switch (event.type) {
    case 'sun':
      if (event.act === 'smile') return t(`smile.${variant}`);
      return t(`${event.act}.${variant}`, { target: warWords.seat(event.target) });
    case 'blackhole':
      return t(`blackhole.${variant}`);
    case 'truce':
      return t(`${event.escaped ? 'escaped' : 'struck'}.${variant}`);
    case 'wave':
      return t(`wave.${variant}`, { target: warWords.seat(event.target) });
    default:
      return undefined;
  }
}
