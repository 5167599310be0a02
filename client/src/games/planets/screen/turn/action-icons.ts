import {
  mdiBullhorn,
  mdiHeartPlus,
  mdiPiggyBank,
  mdiRadar,
  mdiRocketLaunch,
  mdiShieldSword,
  mdiStarFourPoints,
  mdiSword,
} from '@mdi/js';
import type { ActionType } from './use-command.ts';

export const ACTION_ICONS: Record<ActionType, string> = {
  attack: mdiSword,
  special: mdiStarFourPoints,
  equip: mdiShieldSword,
  heal: mdiHeartPlus,
  scout: mdiRadar,
  cheer: mdiBullhorn,
  charge: mdiRocketLaunch,
  hoard: mdiPiggyBank,
};
