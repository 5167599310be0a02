import {
  mdiBiohazard,
  mdiBullhorn,
  mdiCrosshairsGps,
  mdiEye,
  mdiEyeOff,
  mdiFire,
  mdiMirror,
  mdiShieldCheck,
  mdiShieldLock,
  mdiSnowflake,
  mdiStarFourPoints,
  mdiTimerSand,
} from '@mdi/js';
import { figure } from '@turnhall/shared/battle/text';
import { HIDDEN } from '@turnhall/shared/battle/unit';
import { type Body, isPlanet, TEAM_OF } from '@turnhall/shared/games/planets/cast';
import { specialOf } from '@turnhall/shared/games/planets/legal';
import { guardOf, type PlanetsView } from '@turnhall/shared/games/planets/war';
import type { Badge } from '../../battle/unit/unit-card.tsx';
import { t, warWords } from './words.ts';

/** What is in force on a body. Being equipped has no badge, since the weapon is drawn. */
export function badgesOf(view: PlanetsView, body: Body): Badge[] {
  const { hp, equipped, exposed, cheer, doubled, scouted, weakness, cooldown, mirror, poisoned, chilled } =
    view.units[body];
  const badges: Badge[] = [];
  const add = (kind: string, icon: string, words: string, mark?: Badge['mark']) =>
    badges.push({ kind, icon, words, mark });

  const { ward } = view.units[body];
  if (ward) add('guard', mdiShieldLock, warWords.guarding(ward), ward === HIDDEN ? '?' : undefined);
  if (hp === 0) return badges;
  const guard = guardOf(view, TEAM_OF[body]);
  if (guard && guard !== body && view.units[guard].ward === body)
    add('guarded', mdiShieldCheck, warWords.t('effect.guarded', { name: warWords.seat(guard) }));
  if (exposed) add('exposed', mdiEye, warWords.t('effect.exposed'));
  else if (!isPlanet(body)) add('hidden', mdiEyeOff, t('badge.hidden'));
  if (cooldown) add('cooldown', mdiTimerSand, warWords.t('effect.cooldown', { count: cooldown }), cooldown);
  else if (equipped && specialOf(view, body)) add('ready', mdiStarFourPoints, t('badge.ready'));
  if (cheer) add('cheer', mdiBullhorn, warWords.t('effect.cheer', { amount: figure(cheer) }));
  if (doubled) add('doubled', mdiFire, warWords.t('effect.doubled'), '×2');
  if (weakness) {
    const name = warWords.seat(weakness);
    add('weakness', mdiCrosshairsGps, warWords.t('effect.weakness', { name }), name.charAt(0));
  } else if (scouted) {
    add('weakness', mdiCrosshairsGps, warWords.t('effect.scouted'), '?');
  }
  if (mirror) add('mirror', mdiMirror, warWords.t('effect.mirror'));
  if (poisoned) add('poisoned', mdiBiohazard, warWords.t('effect.poisoned', { count: poisoned }), poisoned);
  if (chilled) add('chilled', mdiSnowflake, warWords.t('effect.chilled', { count: chilled }), chilled);
  return badges;
}
