import type { BattleOptions } from '@turnhall/shared/battle/rules';
import { t } from '../../../words/page-words.ts';

/** The server has checked a room's options, so this need only tell them apart. */
function isBattleOptions(options: object): options is BattleOptions {
  return 'rules' in options && 'turnSeconds' in options;
}

export function describeBattle(options: object): string {
  if (!isBattleOptions(options)) return '';
  const { rules, turnSeconds: seconds, turnDays } = options;
  const timer = seconds > 0 ? t('battle.timer', { seconds }) : t('battle.no-timer');
  return `${t(`battle.${rules}`)} · ${turnDays ? t('slow.turn', { count: turnDays }) : timer}`;
}

export const QUICK_BATTLES = [30, 15, 60].map((seconds) => ({
  label: () => t('battle.timer', { seconds }),
  options: { turnSeconds: seconds },
}));
