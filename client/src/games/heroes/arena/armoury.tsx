import './armoury.css';
import type { RuleSet } from '@turnhall/shared/battle/rules';
import { figure } from '@turnhall/shared/battle/text';
import {
  FIST,
  HEROES,
  type Hero,
  mannerOf,
  SPECIAL_OF,
  teamUpBetween,
  type Weapon,
} from '@turnhall/shared/games/heroes/cast';
import { type Fighter, tacticsOf } from '@turnhall/shared/games/heroes/fight';
import { HP, numbersOf } from '@turnhall/shared/games/heroes/numbers';
import { Dialog } from '../../../ui/dialog.tsx';
import { describeHp } from '../../battle/unit/hp-bar.tsx';
import { Mascot } from '../art/mascot.tsx';
import { WeaponArt } from '../art/weapon-art.tsx';
import { kitOf, unlockHp, usesOf } from '../kit.ts';
import { effectOf, giftOf, heroesWords, t } from '../words/screen-words.ts';

interface Owner {
  rules: RuleSet;
  hero: Hero;
  /** Absent until the hero is picked. */
  fighter?: Fighter;
  rage?: number;
}

function describeUses({ rules, fighter }: Owner, weapon: Weapon | typeof FIST): string {
  if (weapon === FIST) return t('armoury.always');
  if (!fighter) return t('armoury.uses', { uses: usesOf(rules, weapon) });
  const count = fighter.weapons[weapon];
  return count ? t('armoury.left', { count }) : t('armoury.spent');
}

function describeWeapon({ rules, hero, fighter, rage = 0 }: Owner, weapon: Weapon | typeof FIST): string {
  const numbers = numbersOf(rules);
  if (weapon === FIST) return t('armoury.hit', { damage: numbers.power[hero] + rage });
  const manner = mannerOf(hero, weapon);
  if (manner === 'hit') return t('armoury.dropped');
  const { power, ammunition } = numbers.weapons[weapon];
  return [
    t(`armoury.${manner}`, {
      damage: numbers.power[hero] + power + ammunition,
      ammunition: heroesWords.t.find(`ammunition.${weapon}`) ?? '',
      power: ammunition,
    }),
    effectOf(rules, weapon),
    weapon === SPECIAL_OF[hero] &&
      !tacticsOf(rules, fighter ?? {})?.isArmed &&
      t('armoury.unlocks', { hp: unlockHp(HP[hero]) }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The team-up that a hero has, or before the pick, the one that each partner would bring. */
function TeamUps({ rules, hero, fighter }: Owner) {
  const lines = HEROES.flatMap((partner) => {
    const teamUp = teamUpBetween(hero, partner);
    if (!teamUp || (fighter && fighter.teamUp !== teamUp)) return [];
    return (
      <li key={partner}>
        <strong>
          {t('armoury.team-up', { name: heroesWords.hero(partner), teamUp: heroesWords.teamUp(teamUp) })}
        </strong>{' '}
        {heroesWords.teamUpEffect(rules, teamUp)}
      </li>
    );
  });
  return <ul class="hint">{lines}</ul>;
}

/** A hero's weapons, with what each does and its uses left. */
export function Armoury({ onClose, ...owner }: Owner & { onClose(): void }) {
  const { rules, hero, fighter } = owner;
  const { power, spread, tactics, teamUps } = numbersOf(rules);
  return (
    <Dialog isLocal={fighter !== undefined} title={heroesWords.hero(hero)} onClose={onClose}>
      <div class="armoury-owner">
        <Mascot hero={hero} />
        <div>
          <p>
            <strong>{fighter ? describeHp(fighter) : `${t('hp')} ${figure(HP[hero])}`}</strong>
          </p>
          <p>
            {t('power')} {power[hero]}
          </p>
          <p class="hint">{giftOf(rules, hero)}</p>
        </div>
      </div>
      {teamUps && <TeamUps {...owner} />}
      <ul class="armoury">
        {([...kitOf(hero), FIST] as const).map((weapon) => (
          <li key={weapon}>
            <span class="armoury-picture">
              <WeaponArt prop={weapon} />
            </span>
            <strong>{t(`short.${weapon}`)}</strong>
            <span>{describeUses(owner, weapon)}</span>
            <p class="hint">{describeWeapon(owner, weapon)}</p>
          </li>
        ))}
      </ul>
      {spread > 0 && <p class="hint">{t('armoury.spread', { percent: spread })}</p>}
      {!tactics && <p class="hint">{t('armoury.drawn')}</p>}
    </Dialog>
  );
}
