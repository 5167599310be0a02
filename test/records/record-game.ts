import { pick, seededChance } from '@turnhall/shared/chance/chance';
import { accepted } from '../support/visitor.ts';

const FIRST_SEATS = { chess: ['white', 'black'], planets: ['earth', 'jupiter'], heroes: ['a1', 'b1'] };

/** Plays a game at random through a room, with a timeout or a takeback on the way, and returns its record. */
export async function recordGame(stage, game, options, seed) {
  const { room, ...seated } = await stage.table(game, options, FIRST_SEATS[game]);
  const players = FIRST_SEATS[game].map((seat) => seated[seat]);
  const [host, guest] = players;
  const chance = seededChance(seed);
  if (game !== 'chess') await host.must(room, { type: 'start' });
  for (let turn = 0, state = await host.state(room); !state.outcome; turn++, state = await host.state(room)) {
    if (turn === 9 && game === 'chess') {
      await host.must(room, { type: 'offer', what: 'takeback' });
      await guest.must(room, { type: 'accept', what: 'takeback' });
    } else if (turn === 9) {
      await stage.clock.advance(state.deadline.at - stage.clock.now());
    } else {
      const [seat] = state.toAct;
      const player = players.find(({ id }) => id === state.seats[seat].player.id);
      const { actions } = await player.ask('room:legal', { room });
      accepted(await player.act(room, seat, pick(chance, actions[seat])));
    }
  }
  return (await stage.get(`/api/rooms/${room}/export?format=json`)).body;
}
