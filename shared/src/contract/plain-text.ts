import type { Action, GameText } from './game.ts';

// Words for a game that has none of its own, made from its data.

/** `highCard` and `high-card` both give `High card`. */
export function labelOf(key: string): string {
  const words = key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/[-_]/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

type NameOf = (seat: string) => string;

function show(value: unknown, nameOf: NameOf): string {
  if (Array.isArray(value)) return value.map((each) => show(each, nameOf)).join(' ') || '–';
  if (typeof value !== 'object' || value === null)
    return typeof value === 'string' ? nameOf(value) : `${value ?? '–'}`;
  return (
    fieldsOf(value)
      .map(([key, each]) => `${nameOf(key)} ${show(each, nameOf)}`)
      .join(', ') || '–'
  );
}

const fieldsOf = (value: object) => Object.entries(value).filter(([, each]) => each !== undefined);

/** A lone field needs no name: `Take 2`, but `Bid: count 2, face 5`. */
export function describeAction({ type, ...fields }: Action, nameOf: NameOf = String): string {
  const [first, second] = fieldsOf(fields);
  return labelOf(type) + (second ? `: ${show(fields, nameOf)}` : first ? ` ${show(first[1], nameOf)}` : '');
}

export const PLAIN_TEXT: Omit<GameText, 'title'> = {
  team: String,
  seat: String,
  refusal: () => undefined,
  outcome: () => undefined,
  event(event, _view, nameOf) {
    const { seat, only: _, v: __, ...rest }: Action & Record<string, unknown> = { ...event };
    return (typeof seat === 'string' ? `${nameOf(seat)}: ` : '') + describeAction(rest, nameOf);
  },
  picture: (view, { nameOf = String }) =>
    fieldsOf(view).flatMap(([key, value]) => {
      const isGrid = Array.isArray(value) && value.length > 0 && value.every(Array.isArray);
      return isGrid
        ? [`${labelOf(key)}:`, ...value.map((row) => `  ${show(row, nameOf)}`)]
        : `${labelOf(key)}: ${show(value, nameOf)}`;
    }),
  prompt: () => '',
  parse: () => undefined,
};
