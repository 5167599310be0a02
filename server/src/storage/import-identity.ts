import { createHash } from 'node:crypto';

/** The options and the outcome say what these do, and an export writes them its own way. */
const RESTATED = /^(fen|setup|variant|result|resultAsWritten)$/i;

const inOrder = (_: string, value: unknown) =>
  typeof value === 'object' && value && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

interface Imported {
  options: object;
  tags: Record<string, string>;
  playedOn?: string;
  document: object;
  outcome: { winner?: string };
}

/** Stored as an import's `creator` and `creation_id`, which are unique together: so a player has each game once. */
export function importIdentity(host: string, game: Imported): { creator: string; id: string } {
  const { options, tags, playedOn, document, outcome } = game;
  // An export respells a date, and moves what it cannot spell to another tag. It is the same game all the same.
  const { DateAsWritten = tags.Date, TimeControlAsWritten = tags.TimeControl, ...rest } = tags;
  const known = Object.entries({
    ...rest,
    Date: playedOn ?? DateAsWritten,
    TimeControl: TimeControlAsWritten,
  }).filter(([name, value = '']) => !RESTATED.test(name) && /[^?.\s]/.test(value));
  const parts = [{ ...options, clock: undefined }, Object.fromEntries(known), document, outcome.winner];
  return {
    creator: `import:${host}`,
    id: createHash('sha256').update(JSON.stringify(parts, inOrder)).digest('base64url'),
  };
}
