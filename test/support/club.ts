import { accepted, register, Visitor } from './visitor.ts';

let commands = 0;

/** A visitor's dealings with one club. `order` throws on a refusal. */
export function inClub(visitor, club) {
  const tell = (command, id = `club-${++commands}`) => visitor.ask('club:command', { club, id, command });
  return Object.assign(visitor, { tell, order: async (...given) => accepted(await tell(...given)) });
}

/** A club of an organiser and these people, who have entered under their own names. Each has their `member` id. */
export async function openClub(server, ...names) {
  const enlist = async (name) =>
    server.player
      ? server.player(name)
      : new Visitor(server.url, await register(server.url, name)).connected();
  const founder = await enlist('Ms Kim');
  const { club } = accepted(await founder.ask('club:create', { name: 'Class 5b' }));
  const organiser = Object.assign(inClub(founder, club), { member: 'm1' });
  const people = [];
  for (const name of names) {
    const person = inClub(await enlist(name), club);
    people.push(Object.assign(person, { member: (await person.order({ type: 'enter' })).member }));
  }

  /** Opens a table, at which everyone joins and sits. `teams` holds visitors. */
  async function seat(game, teams, more) {
    const ids = Object.entries(teams).map(([team, members]) => [team, members.map(({ member }) => member)]);
    const { room } = await organiser.order({ type: 'table', game, teams: Object.fromEntries(ids), ...more });
    for (const [team, members] of Object.entries(teams)) {
      for (const person of members) {
        accepted(await person.join(room));
        await person.must(room, { type: 'team', team });
      }
    }
    return room;
  }

  const read = async (path = '') =>
    (await fetch(`${server.url}/api/clubs/${club}${path}`, { headers: { connection: 'close' } })).json();

  /** A game of chess in which both sides have moved. */
  async function chess(white, black, more) {
    const room = await seat('chess', { white: [white], black: [black] }, more);
    accepted(await white.act(room, 'white', { type: 'move', move: 'e4' }));
    accepted(await black.act(room, 'black', { type: 'move', move: 'e5' }));
    return room;
  }

  return { club, organiser, people, seat, chess, read, state: async () => (await read()).state };
}
