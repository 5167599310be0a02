import type { Game } from '@turnhall/shared/contract/game';
import type { PlayerInput } from './input.ts';
import { openRoom, type Room } from './room.ts';

/**
 * The room that a rematch opens, and the inputs that follow at once. A duel seats its players again with the
 * sides swapped. Any other game gets an empty lobby, so that its new seed is committed to before anyone sits.
 */
export function planRematch(
  game: Game,
  ended: Room,
  cause: PlayerInput,
  fresh: { code: string; seed: string },
): { room: Room; inputs: PlayerInput[] } {
  const { at } = cause;
  const room = openRoom(game, { ...fresh, options: ended.options, listed: ended.listed, host: cause.by, at });
  if (!game.duel) return { room, inputs: [] };
  const holders = game.seats.map(({ id }) => ended.seats[id]).reverse();
  const inputs = game.seats.flatMap(({ id: seat }, index): PlayerInput[] => {
    const player = holders[index]?.player;
    if (!player) return [];
    const id = `rematch:${cause.id}`;
    return [{ at, by: player.id, id, command: { type: 'sit', seat }, facts: { name: player.name } }];
  });
  return { room, inputs };
}
