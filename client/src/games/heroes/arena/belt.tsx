import './belt.css';
import { mdiFire, mdiLock, mdiLockOpenVariant } from '@mdi/js';
import { SPECIAL_OF } from '@turnhall/shared/games/heroes/cast';
import { rageOf } from '@turnhall/shared/games/heroes/damage';
import { type Fight, type Fighter, isUnlocked } from '@turnhall/shared/games/heroes/fight';
import { Icon } from '../../../ui/icon.tsx';
import { hpToUnlock, unlockHp } from '../kit.ts';
import { heroesWords, t } from '../words/screen-words.ts';
import { WeaponChips } from './weapon-chips.tsx';

interface Gauge {
  kind: 'locked' | 'ready' | 'rage' | 'none';
  words: string;
  icon?: string;
  /** How full it is, from 0 to 1. */
  share: number;
}

function gaugeOf(fight: Fight, fighter: Fighter): Gauge {
  const { hero, hp, maxHp, weapons } = fighter;
  const special = SPECIAL_OF[hero];
  if (!special) {
    const amount = rageOf(fight, fighter);
    if (amount === 0) return { kind: 'none', words: t('special.none'), share: 0 };
    return { kind: 'rage', words: t('tag.rage', { amount }), icon: mdiFire, share: 1 - hp / maxHp };
  }
  const weapon = t(`short.${special}`);
  const toGo = hpToUnlock(fighter);
  if (!isUnlocked(fight, fighter)) {
    const share = 1 - toGo / (maxHp - unlockHp(maxHp));
    return { kind: 'locked', words: t('special.locked', { hp: toGo }), icon: mdiLock, share };
  }
  if (!weapons[special]) return { kind: 'none', words: t('special.spent', { weapon }), share: 0 };
  return { kind: 'ready', words: t('special.ready', { weapon }), icon: mdiLockOpenVariant, share: 1 };
}

interface BeltProps {
  fight: Fight;
  fighter: Fighter;
  /** Absent while the hero is a target, when a press on any part of the card chooses it. */
  onOpen?(): void;
}

/** Under a hero: the uses left and the special's progress, on a button that opens the armoury. */
export function Belt({ fight, fighter, onOpen }: BeltProps) {
  const gauge = fighter.hp > 0 ? gaugeOf(fight, fighter) : undefined;
  const label = t('armoury.open', {
    name: heroesWords.hero(fighter.hero),
    weapons: heroesWords.arsenal(fighter.weapons) || t('armoury.empty'),
  });
  return (
    <button
      type="button"
      class="hero-belt"
      aria-label={gauge ? `${label}. ${gauge.words}` : label}
      inert={!onOpen}
      onClick={onOpen}
    >
      <WeaponChips rules={fight} hero={fighter.hero} arsenal={fighter.weapons} />
      {gauge && (
        <span class="hero-gauge" data-kind={gauge.kind} style={{ '--share': gauge.share }}>
          {gauge.icon && <Icon path={gauge.icon} />}
          {gauge.words}
        </span>
      )}
    </button>
  );
}
