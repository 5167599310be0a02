// Takes a free seat in any game, and plays legal actions at random: node random-bot.js INVITATION_LINK
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, RoomClient, register, seatsOf } from 'turnhall/client';

const [link] = process.argv.slice(2);
if (!link) throw new Error('Give it an invitation link, such as http://localhost:3000/r/CODE.');
const { player, token } = await register(link, 'Random bot');
const connection = connect(link, token);
const room = new RoomClient(connection, link);

const { state: lobby, error } = await room.until(({ state, error }) => state ?? error);
const [free] = Object.entries(lobby?.seats ?? {}).find(([, seat]) => !seat.player && !seat.bot) ?? [];
if (!free) throw new Error(error?.message ?? 'There is no free seat.');
const sat = await room.send({ type: 'sit', seat: free });
if (!sat.ok) throw new Error(sat.error.message);

for (;;) {
  const { state } = await room.until(
    ({ state }) =>
      state?.outcome ?? seatsOf(state?.seats ?? {}, player.id).some((id) => state?.toAct.includes(id)),
  );
  if (state?.outcome) break;
  const legal = await room.legal();
  if (!legal.ok) throw new Error(legal.error.message);
  for (const [seat, actions] of Object.entries(legal.actions)) {
    const action = actions[Math.floor(Math.random() * actions.length)];
    // If the game has moved on meanwhile, this is refused, and the loop looks again.
    await room.send({ type: 'act', seat, turn: legal.turn, action });
    await sleep(20); // well within the server's limits
  }
}
console.log(room.snapshot.state?.outcome);
room.leave();
connection.close();
