import {
  mdiBowArrow,
  mdiBoxingGlove,
  mdiCrosshairs,
  mdiDiceMultiple,
  mdiHammer,
  mdiKnifeMilitary,
  mdiLock,
  mdiPistol,
  mdiRocketLaunch,
  mdiShieldAccount,
  mdiShieldHalfFull,
} from '@mdi/js';
import { FIST, type HeroSeat, mannerOf } from '@turnhall/shared/games/heroes/cast';
import { type Fight, fighterIn } from '@turnhall/shared/games/heroes/fight';
import { faultOf, faultOfWeapon } from '@turnhall/shared/games/heroes/legal';
import { NUMBERS } from '@turnhall/shared/games/heroes/numbers';
import type { ActionButton } from '../../battle/turn/action-bar.tsx';
import { hpToUnlock, kitOf } from '../kit.ts';
import { t } from '../words/screen-words.ts';
import { damageRange } from './prospects.ts';
import type { Command, Strike } from './use-command.ts';

const ICONS: Record<Strike, string> = {
  drawn: mdiCrosshairs,
  dagger: mdiKnifeMilitary,
  gun: mdiPistol,
  mjolnir: mdiHammer,
  shield: mdiShieldHalfFull,
  bow: mdiBowArrow,
  mark7: mdiRocketLaunch,
  fist: mdiBoxingGlove,
};

function strikeButtons(fight: Fight, actor: HeroSeat, { aim }: Command): ActionButton[] {
  const fighter = fighterIn(fight, actor);
  // A weapon that its holder would only drop is not worth a button.
  const weapons = kitOf(fighter.hero).filter((weapon) => mannerOf(fighter.hero, weapon) !== 'hit');
  const strikes: Strike[] = NUMBERS[fight.rules].tactics ? [FIST, ...weapons] : ['drawn', ...weapons];
  return strikes.flatMap((strike) => {
    const fault = strike === 'drawn' ? undefined : faultOfWeapon(fight, actor, strike);
    const label = t(strike === 'drawn' ? 'act.drawn' : `short.${strike}`);
    const button = { id: strike, label, onPress: () => aim(strike) };
    if (!fault) return { ...button, icon: ICONS[strike], detail: damageRange(fight, actor, strike) };
    if (fault !== 'special-locked') return [];
    const refusal = t('act.still-locked', { weapon: label, hp: hpToUnlock(fighter) });
    return { ...button, icon: mdiLock, detail: t('act.locked'), refusal };
  });
}

function guardButtons(fight: Fight, actor: HeroSeat, { aim }: Command): ActionButton[] {
  const { tactics } = NUMBERS[fight.rules];
  if (!tactics || faultOf(fight, actor, { type: 'guard' })) return [];
  const detail = t('act.guard-share', { percent: tactics.guardPercent });
  return [
    { id: 'guard', icon: mdiShieldAccount, label: t('act.guard'), detail, onPress: () => aim('guard') },
  ];
}

export function actionMenu(fight: Fight, actor: HeroSeat, command: Command): ActionButton[] {
  return [
    {
      id: 'random',
      icon: mdiDiceMultiple,
      label: t('act.random'),
      detail: t('act.any'),
      isMain: true,
      onPress: () => command.give({ type: 'attack' }),
    },
    ...strikeButtons(fight, actor, command),
    ...guardButtons(fight, actor, command),
  ];
}
