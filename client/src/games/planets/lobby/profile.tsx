import type { RuleSet } from '@turnhall/shared/battle/rules';
import { figure } from '@turnhall/shared/battle/text';
import { type Body, isPlanet, TEAM_OF } from '@turnhall/shared/games/planets/cast';
import { BLACK_HOLE_HP, HP, numbersOf, SUN_HP } from '@turnhall/shared/games/planets/numbers';
import { wordsOf } from '../../../words/page-words.ts';
import { BodyArt } from '../art/body-art.tsx';
import { warWords } from '../screen/words.ts';
import { introOf, kindOf, storyOf } from '../story/story-words.ts';

const t = wordsOf('planetsLobby');

interface ProfileProps {
  body: Body | 'sun' | 'blackhole';
  rules: RuleSet;
}

function figuresOf({ body, rules }: ProfileProps) {
  const numbers = numbersOf(rules);
  if (body === 'sun') return { hp: SUN_HP, power: numbers.sun.power, canEquip: true };
  if (body === 'blackhole') return { hp: BLACK_HOLE_HP, power: numbers.blackHolePower, canEquip: false };
  return { hp: HP[body], power: numbers.power[body], canEquip: body in numbers.bonus };
}

/** A body as it introduces itself before the war. */
export function Profile({ body, rules }: ProfileProps) {
  const { hp, power, canEquip } = figuresOf({ body, rules });
  const seated = body === 'sun' || body === 'blackhole' ? undefined : body;
  const facts = [
    [t('hp'), figure(hp)],
    [t('power'), figure(power)],
    [t('weapon'), warWords.weapon(body)],
  ];
  return (
    <>
      <div class="cast-portrait planets-sky">
        <BodyArt body={body} mood="happy" equipped={canEquip} />
        {seated && <p>{t('quote', { line: introOf(seated) })}</p>}
      </div>
      <dl class="cast-facts">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt class="hint">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p>{storyOf(body)}</p>
      {seated && isPlanet(seated) && <p class="hint">{kindOf(TEAM_OF[seated])}</p>}
    </>
  );
}
