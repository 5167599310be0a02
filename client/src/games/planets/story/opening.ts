import { type Body, LEADER_OF, RINGS, rivalOf, type Team } from '@turnhall/shared/games/planets/cast';
import type { Mood } from '../art/mood.ts';
import { introOf, t } from './story-words.ts';

interface Speech {
  body: Body;
  mood: Mood;
  text: string;
}

/** The provocation, the answer to it, and then everyone in the order of their turns. */
export function openingOf(first: Team): Speech[] {
  const provoked = rivalOf(first);
  return [
    { body: LEADER_OF[first], mood: 'happy', text: t(`provoke.${first}`) },
    { body: LEADER_OF[provoked], mood: 'fierce', text: t(`retort.${provoked}`) },
    ...RINGS[first].map((body): Speech => ({ body, mood: 'fine', text: introOf(body) })),
  ];
}
