import type { Timing } from '../contract/game.ts';

export const BATTLE_RULES = ['original', 'balanced'] as const;
export type BattleRules = (typeof BATTLE_RULES)[number];

/** New rooms get the latest version, and stored ones keep theirs. Only the balanced rules differ between them. */
export const LATEST_VERSION = 2;
export const EARLIER_VERSIONS = [1];

/** Names a table of numbers. Every view is a `RuleSet`, so whoever has a view can look its rules up. */
export interface RuleSet {
  rules: BattleRules;
  /** Absent for rules that are as they were in version 1. */
  version?: number;
}

export function ruleSetOf(rules: BattleRules, version: number = LATEST_VERSION): RuleSet {
  return rules === 'balanced' && version > 1 ? { rules, version } : { rules };
}

export const DEFAULT_BATTLE_RULES: BattleRules = 'balanced';
export const DEFAULT_TURN_SECONDS = 30;

/** The options that every battle has. With `turnDays`, `turnSeconds` is 0. */
export interface BattleOptions {
  rules: BattleRules;
  turnSeconds: number;
  turnDays?: number;
}

export function turnTiming({ turnSeconds, turnDays }: BattleOptions): Timing {
  if (turnDays) return { kind: 'days', days: turnDays };
  return turnSeconds > 0 ? { kind: 'turn', turnMs: Math.ceil(turnSeconds * 1000) } : { kind: 'none' };
}
