export function roomPath(code: string): string {
  return `/r/${encodeURIComponent(code)}`;
}

/** After an ended room's address, this opens its replay as the game stood after that version. */
export function momentQuery(v: number): string {
  return `?at=${v}`;
}

export function replayPath(code: string, v = 0): string {
  return roomPath(code) + momentQuery(v);
}
