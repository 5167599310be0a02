import type { Kysely } from 'kysely';
import { importIdentity } from './import-identity.ts';
import type { Tables } from './rows.ts';

// Schema 1 stored an imported game, which was always chess, as a log with a row for each move.

async function convert(db: Kysely<Tables>, code: string, listed: string): Promise<void> {
  const summary = JSON.parse(listed);
  const stored = await db
    .selectFrom('snapshots')
    .select('snapshot')
    .where('code', '=', code)
    .executeTakeFirst();
  const room = JSON.parse(stored?.snapshot ?? '');
  const log = await db
    .selectFrom('log')
    .select(['input', 'events'])
    .where('code', '=', code)
    .orderBy('v')
    .execute();
  const moves = log.slice(1, -1).map(({ input, events }) => {
    const [{ seat, uci, san }] = JSON.parse(events);
    const { clock } = JSON.parse(input);
    if (clock !== undefined) room.clocks = { ...room.clocks, [seat]: clock };
    return { uci, san, clock };
  });
  const document = { moves };
  room.playedOn = /^\d{4}(\.\d\d){0,2}/.exec(room.imported.Date)?.[0].replaceAll('.', '-');
  const { creator, id } = importIdentity(room.host, { ...room, tags: room.imported, document });
  const twin = await db
    .selectFrom('snapshots')
    .select('code')
    .where('kind', '=', 'room')
    .where('creator', '=', creator)
    .where('creation_id', '=', id)
    .executeTakeFirst();

  await db
    .insertInto('documents')
    .values({ code, document: JSON.stringify(document) })
    .execute();
  await db.deleteFrom('log').where('code', '=', code).execute();
  // A game that was imported twice stays twice, since either link may have been sent.
  await db
    .updateTable('snapshots')
    .set({ snapshot: JSON.stringify(room), creator, creation_id: twin ? null : id })
    .where('code', '=', code)
    .execute();
  await db
    .updateTable('rooms')
    .set({
      summary: JSON.stringify({
        ...summary,
        playedOn: room.playedOn,
        event: room.imported.Event?.slice(0, 100),
      }),
    })
    .where('code', '=', code)
    .execute();
  await db.updateTable('members').set({ imported: 1 }).where('room', '=', code).execute();
}

export async function turnImportsIntoDocuments(db: Kysely<Tables>): Promise<void> {
  for (let last = ''; ; ) {
    const rows = await db
      .selectFrom('rooms')
      .select(['code', 'summary'])
      .where('code', '>', last)
      .where('summary', 'like', '%"imported":true%')
      .orderBy('code')
      .limit(1000)
      .execute();
    if (rows.length === 0) return;
    for (const { code, summary } of rows) {
      // A damaged room stops by itself when it is opened, and must not keep the server from starting.
      await convert(db, code, summary).catch((error) => {
        if (!(error instanceof SyntaxError || error instanceof TypeError)) throw error;
      });
      last = code;
    }
  }
}
