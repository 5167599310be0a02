import { type Chance, pick } from '@turnhall/shared/chance/chance';
import type { Action, Game } from '@turnhall/shared/contract/game';
import { z } from 'zod';

type Schema = z.core.JSONSchema.JSONSchema | boolean | undefined;

/** A number with no near bound is drawn from about this many. */
const SPAN = 12;

/** Something that may pass the schema. Where that says too little, it is one of the `known` values of that field. */
function randomValueFor(
  schema: Schema,
  known: (field: string) => unknown[],
  chance: Chance,
  field = '',
): unknown {
  const seen = known(field);
  if (typeof schema !== 'object' || (seen.length > 0 && field !== 'type' && chance.below(2) === 0))
    return seen.length > 0 ? pick(chance, seen) : undefined;
  const ways = schema.anyOf ?? schema.oneOf;
  if (ways) return randomValueFor(pick(chance, ways), known, chance, field);
  if ('const' in schema) return schema.const;
  if (schema.enum) return schema.enum[chance.below(schema.enum.length)];
  switch (schema.type) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).filter(
        ([name]) => schema.required?.includes(name) || chance.below(2),
      );
      return Object.fromEntries(
        fields.map(([name, each]) => [name, randomValueFor(each, known, chance, name)]),
      );
    }
    case 'array': {
      const item = Array.isArray(schema.items) ? undefined : schema.items;
      const items = schema.prefixItems ?? Array<Schema>((schema.minItems ?? 0) + chance.below(3)).fill(item);
      return items.map((each) => randomValueFor(each, known, chance));
    }
    case 'integer':
    case 'number': {
      const least = Math.ceil(Math.max(schema.minimum ?? -1, -1));
      return (
        least +
        chance.below(Math.max(1, Math.min(SPAN, Math.floor(schema.maximum ?? SPAN + least) - least + 1)))
      );
    }
    case 'boolean':
      return chance.below(2) === 0;
    default:
      return seen.length > 0 ? pick(chance, seen) : undefined;
  }
}

/** Makes up well-formed actions, as a cheat would: from the game's schema, and from what was legal earlier in this game. */
export class ActionForger {
  readonly #schema: Schema;
  #values = new Map<string, unknown[]>();

  constructor(private readonly game: Game) {
    this.#schema = z.toJSONSchema(game.action, { io: 'input', unrepresentable: 'any' });
  }

  /** For a new game, so that what is found in it depends on its seed alone. */
  forget(): void {
    this.#values = new Map();
  }

  learn(action: Action): void {
    for (const [field, value] of Object.entries(action))
      if (!this.#values.get(field)?.push(value)) this.#values.set(field, [value]);
  }

  forge(chance: Chance): Action | undefined {
    const made = randomValueFor(this.#schema, (field) => this.#values.get(field) ?? [], chance);
    return this.game.action.safeParse(made).data;
  }
}
