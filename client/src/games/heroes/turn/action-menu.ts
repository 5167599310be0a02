import {
  mdiBowArrow,
  mdiBoxingGlove,
  mdiCrosshairs,
  mdiFlash,
  mdiHammer,
  mdiIncognito,
  mdiKnifeMilitary,
  mdiLock,
  mdiPistol,
  mdiRocketLaunch,
  mdiShieldAccount,
  mdiShieldHalfFull,
  mdiShieldSword,
} from '@mdi/js';
import { FIST, type HeroSeat, mannerOf, STANCES } from '@turnhall/shared/games/heroes/cast';
import { type Fight, fighterIn } from '@turnhall/shared/games/heroes/fight';
import { faultOf, faultOfWeapon } from '@turnhall/shared/games/heroes/legal';
import { numbersOf } from '@turnhall/shared/games/heroes/numbers';
import type { ActionButton } from '../../battle/turn/action-bar.tsx';
import { hpToUnlock, kitOf } from '../kit.ts';
import { heroesWords, t } from '../words/screen-words.ts';
import { damageRange, stanceFigure } from './prospects.ts';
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
  const strikes: Strike[] = numbersOf(fight).tactics ? [FIST, ...weapons] : ['drawn', ...weapons];
  return strikes.flatMap((strike) => {
    const fault = strike === 'drawn' ? undefined : faultOfWeapon(fight, actor, strike);
    const label = t(strike === 'drawn' ? 'act.drawn' : `short.${strike}`);
    const button = { id: strike, label, isMain: strike === 'drawn', onPress: () => aim(strike) };
    if (!fault) return { ...button, icon: ICONS[strike], detail: damageRange(fight, actor, strike) };
    if (fault !== 'special-locked') return [];
    const refusal = t('act.still-locked', { weapon: label, hp: hpToUnlock(fighter) });
    return { ...button, icon: mdiLock, detail: t('act.locked'), refusal };
  });
}

function guardButtons(fight: Fight, actor: HeroSeat, { aim }: Command): ActionButton[] {
  const { tactics } = numbersOf(fight);
  if (!tactics || faultOf(fight, actor, { type: 'guard' })) return [];
  const look = tactics.stances
    ? { icon: mdiIncognito, label: t('act.stance'), detail: t('act.in-secret') }
    : { icon: mdiShieldAccount, label: t('act.guard'), detail: stanceFigure(fight, actor, 'cover') };
  return [{ id: 'guard', ...look, onPress: () => aim('guard') }];
}

export function actionMenu(fight: Fight, actor: HeroSeat, command: Command): ActionButton[] {
  return [...strikeButtons(fight, actor, command), ...guardButtons(fight, actor, command)];
}

export const STANCE_ICONS = { cover: mdiShieldAccount, counter: mdiShieldSword, focus: mdiFlash };

/** The stances that a hero can take, or by rules without them, the one way to guard. */
export function guardMenu(fight: Fight, actor: HeroSeat, { give }: Command): ActionButton[] {
  if (!numbersOf(fight).tactics?.stances) {
    const onPress = () => give({ type: 'guard' });
    return [
      { id: 'stand-guard', icon: mdiShieldAccount, label: t('act.stand-guard'), isMain: true, onPress },
    ];
  }
  return STANCES.filter((stance) => !faultOf(fight, actor, { type: 'guard', stance })).map((stance) => ({
    id: stance,
    icon: STANCE_ICONS[stance],
    label: heroesWords.stance(stance),
    detail: stanceFigure(fight, actor, stance),
    onPress: () => give({ type: 'guard', stance }),
  }));
}
