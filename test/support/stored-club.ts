import { expect } from 'vitest';
import { inClub } from './club.ts';
import { openTournament } from './tournament.ts';
import { register, Visitor } from './visitor.ts';

/** Gives a server a club with a corrected tournament and an unused card. Returns the check that another server has them all. */
export async function storeClub(server) {
  const { club, tournament, organiser, people, order, games, play, readClub } = await openTournament(
    server,
    {},
    '민준',
    'Ben',
  );
  await order({ type: 'start' });
  const [game] = await games();
  await play(game);
  await expect.poll(async () => (await readClub()).state.tournaments[tournament].status).toBe('ended');
  await order({ type: 'result', room: game.room, result: '0-1' });
  const ofClub = ['', '/ladder', '/results?member=m2', '/export?format=pgn'].map(
    (path) => `clubs/${club}${path}`,
  );
  const { card } = await organiser.order({ type: 'card', member: people[0].member });
  const readAll = ({ url }) =>
    Promise.all(
      [...ofClub, `tournaments/${tournament}`].map(async (path) =>
        (await fetch(`${url}/api/${path}`)).text(),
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
