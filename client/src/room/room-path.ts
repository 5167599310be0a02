import { ownPath } from '../browser/page-facts.ts';

/** The player's own page, which is also where a transfer link leads. */
export const PLAYER_PATH = ownPath('/carry');
/** Where a recovery key's link leads. */
export const RECOVERY_PATH = ownPath('/recover');

export function roomPath(code: string): string {
  return ownPath(`/r/${encodeURIComponent(code)}`);
}

/** After an ended room's address, this opens its replay as the game stood after that version. */
export function momentQuery(v: number): string {
  return `?at=${v}`;
}

export function replayPath(code: string, v = 0): string {
  return roomPath(code) + momentQuery(v);
}

export const ANALYSIS_PATH = ownPath('/analysis');

export const NEW_CLUB_PATH = ownPath('/new-club');

export function clubPath(code: string, ...parts: string[]): string {
  return ownPath(['/c', code, ...parts].join('/'));
}

export const NEW_TOURNAMENT_PATH = ownPath('/new-tournament');

export function tournamentPath(code: string): string {
  return ownPath(`/t/${code}`);
}
