import { z } from 'zod';
import { CURSOR } from '../storage/listing.ts';

/** The query of any route that answers with a page of rooms. */
export const pageSchema = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  cursor: z.string().regex(CURSOR, 'must be the "next" of an earlier page').optional(),
});
