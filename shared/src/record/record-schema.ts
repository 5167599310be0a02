import { z } from 'zod';
import { type GameRecord, RECORD_FORMAT } from '../contract/game.ts';
import { STATUSES } from '../protocol/state.ts';

const typed = z.looseObject({ type: z.string() });
const player = z.object({ id: z.string(), name: z.string() });

export const recordSchema: z.ZodType<GameRecord> = z.object({
  format: z.literal(RECORD_FORMAT),
  formatVersion: z.literal(1),
  room: z.string(),
  game: z.string(),
  rulesVersion: z.int(),
  options: z.looseObject({}),
  createdAt: z.number(),
  status: z.enum(STATUSES),
  seats: z.record(
    z.string(),
    z.object({ team: z.string(), player: player.optional(), bot: z.string().optional() }),
  ),
  outcome: z
    .object({
      winner: z.string().optional(),
      reason: z.string(),
      ranking: z.array(z.array(z.string())).optional(),
    })
    .optional(),
  fairness: z
    .object({
      generator: z.string(),
      commitment: z.string(),
      ids: z.array(z.string()).optional(),
      seed: z.string().optional(),
    })
    .optional(),
  imported: z.record(z.string(), z.string()).optional(),
  view: z.looseObject({}).optional(),
  steps: z.array(
    z.object({
      v: z.int(),
      at: z.number(),
      seat: z.string().optional(),
      action: typed.optional(),
      clock: z.number().optional(),
      events: z.array(typed),
    }),
  ),
});
