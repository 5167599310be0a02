import type { Timing } from '../contract/game.ts';

export const BATTLE_RULES = ['original', 'balanced'] as const;
export type BattleRules = (typeof BATTLE_RULES)[number];

export const DEFAULT_BATTLE_RULES: BattleRules = 'balanced';
export const DEFAULT_TURN_SECONDS = 30;

export function turnTiming({ turnSeconds }: { turnSeconds: number }): Timing {
  return turnSeconds > 0 ? { kind: 'turn', turnMs: Math.ceil(turnSeconds * 1000) } : { kind: 'none' };
}
