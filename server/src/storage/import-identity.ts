import { createHash } from 'node:crypto';

/** The options and the outcome say what these do, and an export writes them its own way. */
const RESTATED = /^(fen|setup|variant|result)$/i;

const inOrder = (_: string, value: unknown) =>
  typeof value === 'object' && value && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Stored as an import's `creator` and `creation_id`, which are unique together: so a player has each game once. */
export function importIdentity(
  host: string,
  game: { options: object; tags: Record<string, string>; document: object; outcome: { winner?: string } },
): { creator: string; id: string } {
  const { options, tags, document, outcome } = game;
  const known = Object.entries(tags).filter(([name, value]) => !RESTATED.test(name) && /[^?.\s]/.test(value));
  const text = JSON.stringify([options, Object.fromEntries(known), document, outcome.winner], inOrder);
  return { creator: `import:${host}`, id: createHash('sha256').update(text).digest('base64url') };
}
