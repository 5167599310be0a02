import { accepted, register } from '../support/visitor.ts';
import { fetchAs } from './stored-release.ts';

// What is played on a release before it is killed. A change of seats, host, options or status takes a snapshot,
// so each scene ends with the commands that do not: those are the ones that a later release must play again.

const FIRST_SEATS = { chess: ['white', 'black'], planets: ['earth', 'jupiter'], heroes: ['a1', 'b1'] };
const RULE_SETS = {
  chess: ['standard', 'original'],
  planets: ['balanced', 'original'],
  heroes: ['balanced', 'original'],
};
const UNTIMED = { turnSeconds: 0 };
const LONG_CLOCK = { clock: { initialSeconds: 1800, incrementSeconds: 5 } };
const ABSENCE_MS = 62_000;
const DESERTION_MS = 11 * 60_000;

const PGN = `[Event "Club night"]
[Date "2024.03.02"]
[White "김하나"]
[Black "O'Neil, \\"Cy\\""]
[Result "0-1"]
[TimeControl "300+2"]

1. f3 {[%clk 0:05:00]} e5 {[%clk 0:04:58]} 2. g4 {[%clk 0:04:41]} Qh4# {[%clk 0:04:55]} 0-1

[Event "Adjourned"]
[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]

1. e4 Kd7 (1... Ke7) 2. Kd2 *
`;

const offer = (what) => ({ type: 'offer', what });
const accept = (what) => ({ type: 'accept', what });
const decline = (what) => ({ type: 'decline', what });
const sit = (seat) => ({ type: 'sit', seat });
const admit = (seat, yes) => ({ type: 'admit', seat, yes });
const chat = (channel, text) => ({ type: 'chat', channel, text });

/** A room that the scenes go on using, under the title by which a failing test names it. */
async function enter(director, title, room, people) {
  director.notes.rooms[title] = room;
  for (const person of people) accepted(await person.join(room));
  return {
    room,
    async send(person, ...commands) {
      for (const command of commands) await person.must(room, command);
    },
    play: (turns, players = people) => director.play(room, players, turns),
    leave: (person) => person.ask('room:leave', { room }),
    state: () => people[0].state(room),
  };
}

/** A lobby of Ada's, in which she has the game's first seat. */
async function open(director, title, game, options, { guests = [director.bora], listed = true } = {}) {
  const room = await director.ada.create(game, options, { listed, id: `create ${title}` });
  const table = await enter(director, title, room, [director.ada, ...guests]);
  await table.send(director.ada, sit(FIRST_SEATS[game][0]));
  return table;
}

/** A game of Ada against Bora. */
async function begin(director, title, game, options, more) {
  const table = await open(director, title, game, options, more);
  await table.send(director.bora, sit(FIRST_SEATS[game][1]));
  if (game !== 'chess') await table.send(director.ada, { type: 'start' });
  return table;
}

async function absences(director) {
  const { ada, bora, cy, url, pass } = director;
  const deserted = await begin(director, 'deserted', 'heroes', { turnSeconds: 3600 });
  await deserted.play(6);
  for (const person of [ada, bora]) await deserted.leave(person);
  const { room } = accepted(await cy.ask('room:match', { game: 'planets', id: 'match and leave' }));
  await enter(director, 'expired', room, []);

  const claimed = await begin(director, 'claimed', 'chess', {});
  await claimed.play(4);
  await claimed.leave(bora);
  const hostless = await open(director, 'with a new host', 'heroes', {});
  await hostless.send(bora, sit('b1'));
  await hostless.leave(ada);
  await begin(director, 'with no first move', 'chess', LONG_CLOCK);
  const clock = { initialSeconds: 30, incrementSeconds: 0 };
  await (await begin(director, 'lost on time', 'chess', { clock })).play(5);
  const covered = [];
  for (const title of ['with a stand-in', 'after a return', 'after a return by command']) {
    const table = await begin(director, title, 'heroes', UNTIMED);
    await table.play(4);
    for (let state = await table.state(); state.seats[state.toAct[0]].player.id !== bora.id; )
      state = await table.play(1);
    await table.leave(bora);
    covered.push(table);
  }

  await pass(ABSENCE_MS);
  await claimed.send(ada, { type: 'claim' });
  for (const table of covered) await table.play(1);
  accepted(await bora.join(covered[1].room));
  await covered[1].play(2);
  await covered[2].send(bora, { type: 'rename' });
  accepted(await bora.join(covered[2].room));
  await covered[2].play(2);
  await pass(DESERTION_MS);
  // Asking loads the room, which then ends. On a cluster, joining it would count as someone looking.
  await fetchAs(undefined, `${url}/api/rooms/${deserted.room}`);
}

/** A lobby, a running game and an ended one, of every rule set, timed and untimed. */
async function ruleSets(director) {
  const { ada, bora, fan } = director;
  for (const [game, ruleSet] of Object.entries(RULE_SETS)) {
    const timings = game === 'chess' ? [{}, LONG_CLOCK] : [UNTIMED, { turnSeconds: 1800 }];
    for (const rules of ruleSet) {
      for (const [index, timing] of timings.entries()) {
        const [title, options] = [`${game}, ${rules}, ${['untimed', 'timed'][index]}`, { rules, ...timing }];
        const lobby = await open(director, `${title}, lobby`, game, options, { listed: index === 0 });
        await lobby.send(ada, chat('all', 'Anyone?'), chat('team', '안녕'));
        for (const status of ['running', 'ended']) {
          const table = await begin(director, `${title}, ${status}`, game, options);
          await table.play(9);
          await table.send(ada, chat('all', 'Good luck 🍀'), chat('team', '안녕'));
          await table.send(bora, chat('team', "Don't tell them \\ anything"));
          await table.send(fan, chat('spectators', 'A close one'));
          if (status === 'running') continue;
          const state = await table.play(game === 'chess' || index > 0 ? 3 : Infinity);
          if (!state.outcome) await table.send(bora, { type: 'resign' });
          await table.send(ada, chat('all', 'Well played'));
        }
      }
    }
  }
}

async function lobbies(director) {
  const { ada, bora, cy, di, url } = director;
  const busy = await open(director, 'a busy lobby', 'planets', {}, { guests: [bora, cy, di] });
  await busy.send(ada, sit('mars'), { type: 'stand', seat: 'mars' }, chat('team', 'Before Cy came'));
  await busy.send(bora, { type: 'team', team: 'terrestrial' }, { type: 'team', team: 'jovian' });
  await busy.send(cy, sit('saturn'), { type: 'stand' }, sit('venus'));
  await busy.send(di, sit('comet'));
  await busy.send(ada, { type: 'kick', seat: 'comet' }, { type: 'kick', seat: 'comet' });
  await busy.send(ada, { type: 'ban', player: di.id }, { type: 'bot', seat: 'neptune', level: 'easy' });
  await busy.send(ada, { type: 'options', options: { ...UNTIMED, visitors: false } });
  await fetchAs(cy.identity, `${url}/api/players/me`, { method: 'PATCH', body: '{"name": "Cyrus"}' });
  await busy.send(cy, { type: 'rename' }, chat('team', 'After Cy came'));
  await busy.send(bora, { type: 'team', team: 'jovian' });

  await (await open(director, 'a closed lobby', 'chess', {})).send(ada, { type: 'abort' });
  const { room } = accepted(await cy.ask('room:match', { game: 'chess', options: LONG_CLOCK, id: 'match' }));
  await (await enter(director, 'a quick lobby', room, [cy])).send(cy, { type: 'team', team: 'black' });
}

async function offers(director) {
  const { ada, bora } = director;
  const takebacks = await begin(director, 'with takebacks', 'chess', LONG_CLOCK);
  await takebacks.play(5);
  for (const plies of [1, 2]) {
    await takebacks.send(ada, offer('takeback'), offer('takeback'));
    await takebacks.send(bora, accept('takeback'));
    await takebacks.play(plies + 1);
  }
  await takebacks.send(bora, offer('takeback'));
  await takebacks.send(ada, decline('takeback'), offer('takeback'));

  const draws = await begin(director, 'with draw offers', 'chess', {});
  await draws.send(ada, offer('draw'), offer('draw'), offer('draw'));
  await draws.send(bora, decline('draw'));
  await draws.play(4);
  await draws.send(ada, offer('draw'));
  await draws.play(2);
  await draws.send(bora, offer('draw'), offer('draw'));

  const drawn = await begin(director, 'drawn, with a rematch', 'chess', LONG_CLOCK);
  await drawn.play(4);
  await drawn.send(ada, offer('draw'));
  await drawn.send(bora, accept('draw'), offer('rematch'));
  await drawn.send(ada, decline('rematch'), offer('rematch'), offer('rematch'));
  await drawn.send(bora, accept('rematch'), accept('rematch'), offer('rematch'));
  await (await enter(director, 'a rematch of chess', (await drawn.state()).rematch, [ada, bora])).play(3);

  const fen = '7k/8/6K1/8/8/8/8/R7 w - - 0 1';
  const mated = await begin(director, 'mated, with a rematch on offer', 'chess', { fen });
  accepted(await ada.act(mated.room, 'white', { type: 'move', move: 'Ra8#' }));
  await mated.send(bora, offer('rematch'));

  const aborted = await begin(director, 'aborted, with a rematch', 'planets', UNTIMED);
  await aborted.send(bora, { type: 'abort' }, offer('rematch'));
  await aborted.send(ada, offer('rematch'));
  const again = await enter(director, 'a rematch of a battle', (await aborted.state()).rematch, [ada, bora]);
  await again.send(bora, { type: 'team', team: 'jovian' });
  await again.send(ada, { type: 'team', team: 'terrestrial' }, { type: 'team', team: 'terrestrial' });
}

async function latecomers(director) {
  const { ada, bora, cy, di, lurker } = director;
  const table = await open(director, 'with latecomers', 'planets', UNTIMED, { guests: [bora, cy, di] });
  await table.send(cy, sit('mercury'));
  await table.send(bora, sit('jupiter'));
  await table.send(ada, sit('venus'), sit('mars'), sit('moon'), { type: 'start' });
  await table.play(4);
  await table.send(ada, chat('team', 'Before Di came'));
  for (const seat of ['venus', 'mars', 'moon']) await table.send(ada, { type: 'stand', seat });
  await table.send(cy, sit('moon'));
  await table.send(di, sit('venus'));
  for (const person of [ada, cy]) await table.send(person, admit('venus'));
  await table.send(ada, chat('team', 'After Di came'));
  await table.play(6);
  await table.send(lurker, sit('mars'), admit('mars', false), { type: 'team', team: 'terrestrial' });
  await table.send(cy, admit('mars', false));
  await table.send(lurker, sit('mars'), sit('mars'));
  await table.send(ada, admit('mars'), admit('mars'), sit('earth'));
  await table.send(cy, { type: 'resign' }, { type: 'resign' });
}

async function players(director) {
  const { ada, url, notes } = director;
  const post = (identity, path, body) => fetchAs(identity, `${url}/api/${path}`, { method: 'POST', body });
  const { games } = await post(ada.identity, 'imports', PGN);
  for (const [index, { room }] of games.entries()) await enter(director, `import ${index + 1}`, room, []);

  const { code } = await post(ada.identity, 'players/me/transfer');
  await director.enrol('adaPhone', await post(undefined, 'players/transfers', JSON.stringify({ code })));
  const { code: unused } = await post(director.bora.identity, 'players/me/transfer');
  notes.transfers = { used: code, unused };
  notes.deleted = await register(url, 'Gone');
  await fetchAs(notes.deleted, `${url}/api/players/me`, { method: 'DELETE' });
}

/** These come last, since any more time would move them on. */
async function lastMoments(director) {
  const { ada, pass, freeze } = director;
  const computer = await open(director, "on a bot's turn", 'chess', LONG_CLOCK);
  await computer.send(ada, { type: 'bot', seat: 'black', level: 'easy' });
  await computer.play(2);
  await computer.send(ada, offer('takeback'));
  while ((await computer.state()).offers) await pass(50);

  const timedOut = [];
  for (const game of ['planets', 'heroes']) {
    timedOut.push(await begin(director, `${game}, after a timeout`, game, { turnSeconds: 30 }));
    await timedOut.at(-1).play(5);
  }
  await pass(30_000);
  // An outage, which puts off the deadline of every timed game.
  await freeze(5000);
  await pass(2000);
  await timedOut[0].play(2);
  const { actions } = accepted(await ada.ask('room:legal', { room: computer.room }));
  accepted(await ada.act(computer.room, 'white', actions.white[0]));
}

export async function playScenes(director) {
  for (const scene of [absences, ruleSets, offers, latecomers, lobbies, players, lastMoments])
    await scene(director);
}
