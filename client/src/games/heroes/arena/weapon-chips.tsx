import './weapon-chips.css';
import type { RuleSet } from '@turnhall/shared/battle/rules';
import type { Hero } from '@turnhall/shared/games/heroes/cast';
import type { Arsenal } from '@turnhall/shared/games/heroes/fight';
import { WeaponArt } from '../art/weapon-art.tsx';
import { kitOf, usesOf } from '../kit.ts';
import { heroesWords } from '../words/screen-words.ts';

/** A hero's weapons in a row, each with its uses. A spent one leaves the row. */
export function WeaponChips({ rules, hero, arsenal }: { rules: RuleSet; hero: Hero; arsenal?: Arsenal }) {
  const held = kitOf(hero).filter((weapon) => !arsenal || arsenal[weapon]);
  return (
    <span class="weapon-chips">
      {held.map((weapon) => {
        const uses = usesOf(rules, weapon, arsenal);
        const words = heroesWords.t('uses', { weapon: heroesWords.weapon(weapon), uses });
        return (
          <span key={weapon} role="img" aria-label={words} title={words}>
            <WeaponArt prop={weapon} />
            {uses}
          </span>
        );
      })}
      {held.length === 0 && <WeaponArt prop="fist" />}
    </span>
  );
}
