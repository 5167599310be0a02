// A stranger's program, which must type-check and run against an installed Turnhall.
import { type ChessView, chess, makeFen, parseFen } from 'turnhall/chess';
import { type Connection, connect, RoomClient } from 'turnhall/client';
import { type HeroesState, heroes } from 'turnhall/heroes';
import { type PlanetsAction, planets } from 'turnhall/planets';
import { findGame, games, isRefusal, SPECTATORS, seededChance } from 'turnhall/rules';

const chance = seededChance(1);
const view: ChessView = chess.view(chess.setup(chess.options.parse({}), chance).state, SPECTATORS);
const position = parseFen(view.fen);
const fight: HeroesState = heroes.setup(heroes.options.parse({}), chance).state;

if (isRefusal(position) || makeFen(position) !== view.fen) throw new Error('A FEN does not read back.');
if (heroes.toAct(fight).length !== 1) throw new Error('Nobody picks first.');
if (findGame(games, 'planets') !== planets) throw new Error('The exports do not share one copy of a game.');

/** Never called. A declaration that failed to resolve would be `any`, and let these through. */
export async function mistakes(connection: Connection = connect('http://localhost:3000')) {
  // @ts-expect-error
  const action: PlanetsAction = { type: 'castle' };
  // @ts-expect-error
  heroes.legal(view, 'a1');
  // @ts-expect-error
  chess.options.parse({}).visitors;
  // @ts-expect-error
  await connection.request('room:join', { code: 'BCDFGH' });
  // @ts-expect-error
  await new RoomClient(connection, 'BCDFGH').send({ type: 'sit' });
  return action;
}
