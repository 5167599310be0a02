import { openClub } from './club.ts';
import { accepted } from './visitor.ts';

let commands = 0;

/** A club with a tournament, which these people have entered. `server` is a stage or a process. */
export async function openTournament(server, plan, ...names) {
  const setting = await openClub(server, ...names);
  const { club, organiser, people } = setting;
  const { tournament } = accepted(
    await organiser.ask('tournament:create', { club, game: 'chess', format: 'swiss', ...plan }),
  );
  const tell = (visitor, command, id = `tournament-${++commands}`) =>
    visitor.ask('tournament:command', { tournament, id, command });
  const order = async (command) => accepted(await tell(organiser, command));
  for (const person of people) accepted(await tell(person, { type: 'enter' }));
  const fetchPart = (path, { url } = server) =>
    fetch(`${url}/api/tournaments/${tournament}${path}`, { headers: { connection: 'close' } });
  const read = async (path = '', node = server) => (await fetchPart(path, node)).json();
  async function games(query = '') {
    const page = await read(`/games${query}`);
    return page.next ? [...page.games, ...(await games(`?cursor=${page.next}`))] : page.games;
  }
  const personOf = (member) => people.find((each) => each.member === member);

  /** Seats these sides of a game: `first`, `second` or both. */
  async function sit(game, sides = ['first', 'second']) {
    for (const side of sides) {
      const person = personOf(game[side]);
      const { seats } = accepted(await person.join(game.room)).state;
      await person.must(game.room, {
        type: 'sit',
        seat: Object.keys(seats).find((id) => seats[id].reserved.member === game[side]),
      });
    }
  }

  /** Plays a game of chess to this result. */
  async function play(game, result = '1-0') {
    const [white, black] = [personOf(game.first), personOf(game.second)];
    await sit(game);
    accepted(await white.act(game.room, 'white', { type: 'move', move: 'e4' }));
    accepted(await black.act(game.room, 'black', { type: 'move', move: 'e5' }));
    if (result !== 'draw') return (result === '1-0' ? black : white).must(game.room, { type: 'resign' });
    await white.must(game.room, { type: 'offer', what: 'draw' });
    return black.must(game.room, { type: 'accept', what: 'draw' });
  }

  return {
    ...setting,
    readClub: setting.read,
    tournament,
    tell,
    order,
    read,
    games,
    sit,
    play,
    personOf,
    state: async () => (await read()).state,
    running: async () => (await games()).filter(({ result }) => !result),
    points: async () =>
      Object.fromEntries((await read('/standings')).rows.map(({ name, points }) => [name, points])),
    file: async (query) => Buffer.from(await (await fetchPart(`/export?${query}`)).arrayBuffer()).toString(),
  };
}
