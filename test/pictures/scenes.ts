import { seededChance } from '@turnhall/shared/chance/chance';
import { findGame } from '@turnhall/shared/contract/game';
import { games } from '@turnhall/shared/games/list';
import { accepted, register, Visitor } from '../support/visitor.ts';

/** In the order of the home page's cards. */
export const SCENES = [
  {
    game: 'chess',
    theme: 'light',
    actions: 22,
    options: { clock: { initialSeconds: 600, incrementSeconds: 5 } },
  },
  { game: 'planets', theme: 'dark', actions: 16, options: { turnSeconds: 60 } },
  { game: 'heroes', theme: 'light', actions: 11, options: { turnSeconds: 60 } },
];

/** Two players, some way into a game that the `normal` bot has played for them, with the first to act. */
export async function stageScene(url, { game, options, actions }) {
  const enlist = async (name) => new Visitor(url, await register(url, name)).connected();
  const players = [await enlist('Brave Otter'), await enlist('Wily Heron')];
  const { bot, seats } = findGame(games, game);
  const teams = [...new Set(seats.map(({ team }) => team))];
  const room = await players[0].create(game, options);
  for (const [side, player] of players.entries()) {
    await player.join(room);
    await player.must(room, { type: 'team', team: teams[side] });
  }
  if ((await players[0].state(room)).status === 'lobby') await players[0].must(room, { type: 'start' });
  const chance = seededChance(1);
  for (let made = 0; ; made++) {
    const state = await players[0].state(room);
    const [seat] = state.toAct;
    const player = players[teams.indexOf(state.seats[seat].team)];
    if (made >= actions && player === players[0]) return { room, players };
    const { view } = await player.state(room);
    const situation = {
      level: 'normal',
      seat,
      options: state.options,
      view,
      events: player.rooms[room].events,
    };
    accepted(await player.act(room, seat, bot.choose(situation, chance)));
  }
}
