import {
  mdiBullhorn,
  mdiHeartPlus,
  mdiPiggyBank,
  mdiRadar,
  mdiRocketLaunch,
  mdiShieldLock,
  mdiStarFourPoints,
  mdiSword,
  mdiTools,
} from '@mdi/js';
import type { ActionType } from './use-command.ts';

export const ACTION_ICONS: Record<ActionType, string> = {
  attack: mdiSword,
  special: mdiStarFourPoints,
  equip: mdiTools,
  heal: mdiHeartPlus,
  scout: mdiRadar,
  cheer: mdiBullhorn,
  guard: mdiShieldLock,
  charge: mdiRocketLaunch,
  hoard: mdiPiggyBank,
};
