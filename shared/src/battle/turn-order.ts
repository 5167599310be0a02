/** The first place after `place` that is still in play, or undefined at the end of the round. */
export function nextInRound<Id>(
  ring: readonly Id[],
  place: number,
  isLiving: (id: Id) => boolean,
): number | undefined {
  for (let next = place + 1; next < ring.length; next++) {
    const id = ring[next];
    if (id !== undefined && isLiving(id)) return next;
  }
  return undefined;
}

/** The living in the order in which they will act, beginning with whoever is at `place`. */
export function comingTurns<Id>(ring: readonly Id[], place: number, isLiving: (id: Id) => boolean): Id[] {
  return [...ring.slice(place), ...ring.slice(0, place)].filter(isLiving);
}

export function isOneOf<Id extends string>(ids: readonly Id[], text: string | undefined): text is Id {
  return ids.some((id) => id === text);
}
