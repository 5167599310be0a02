import { expect } from 'vitest';
import { inClub, openClub } from './club.ts';
import { register, Visitor } from './visitor.ts';

/** Gives a server a club with a result and an unused card. Returns the check that another server has them all. */
export async function storeClub(server) {
  const { club, organiser, people, chess, read } = await openClub(server, '민준', 'Ben');
  await people[1].must(await chess(...people), { type: 'resign' });
  await expect.poll(async () => (await read('/ladder')).rows).toHaveLength(2);
  const { card } = await organiser.order({ type: 'card', member: people[0].member });
  const readAll = ({ url }) =>
    Promise.all(
      ['', '/ladder', '/results?member=m2', '/export?format=pgn'].map(async (path) =>
        (await fetch(`${url}/api/clubs/${club}${path}`)).text(),
      ),
    );
  const before = await readAll(server);
  for (const each of [organiser, ...people]) each.close();
  return async (other) => {
    expect(await readAll(other)).toEqual(before);
    const phone = await new Visitor(other.url, await register(other.url, 'Phone')).connected();
    expect(await inClub(phone, club).tell({ type: 'enter', card })).toMatchObject({
      member: people[0].member,
    });
    phone.close();
  };
}
