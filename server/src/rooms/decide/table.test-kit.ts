import { pick } from '@turnhall/shared/chance/chance';
import { BOT_LEVELS, type Game } from '@turnhall/shared/contract/game';
import { isFailure } from '@turnhall/shared/protocol/errors';
import { OFFERS } from '@turnhall/shared/protocol/state';
import { type Arrangement, openArranged } from './arrangement.ts';
import { decide, nextCommand } from './decide.ts';
import type { Facts, Input, PlayerCommand, ServerCommand } from './input.ts';

/** A room and its log, with no server: ada is the host unless the arrangement says otherwise. */
export function openTable(game: Game, options: object = {}, arrangement: Partial<Arrangement> = {}) {
  const plan = { options: game.options.parse(options), listed: false, host: 'ada', ...arrangement };
  const { room: first } = openArranged(game, plan, { code: 'ROOM', seed: 'seed', at: 0 });
  const table = {
    first,
    room: first,
    log: [] as Input[],
    /** Returns the refusal's reason, or `ok`. Like the server, it then applies whatever the room calls for. */
    apply(input: Input): string {
      const change = decide(game, table.room, input);
      if (isFailure(change)) return change.error.reason ?? change.error.code;
      if (change.room !== table.room) table.log.push(input);
      table.room = change.room;
      const next = nextCommand(table.room);
      return next ? table.serve(next) : 'ok';
    },
    send(by: string, command: PlayerCommand, facts: Facts = {}): string {
      const id = `id ${table.log.length}`;
      return table.apply({
        at: table.room.at + 1,
        by,
        id,
        command,
        facts: { name: by, spareCode: 'NEXT', ...facts },
      });
    },
    serve: (command: ServerCommand): string => table.apply({ at: table.room.at + 1, command }),
  };
  return table;
}

type Table = ReturnType<typeof openTable>;

/** Every command that could be sent to this room now, sensible or not. */
export function everyCommand(
  game: Game,
  { room }: Pick<Table, 'room'>,
  people: string[],
  chance: Parameters<typeof pick>[0],
): PlayerCommand[] {
  const seats = [...game.seats.map(({ id }) => id), 'constructor'];
  const actionOf = (seat: string) =>
    room.toAct.includes(seat) ? pick(chance, game.legal(room.play, seat)) : { type: 'none' };
  return [
    ...seats.flatMap((seat): PlayerCommand[] => [
      { type: 'sit', seat },
      { type: 'sit', seat, switch: true },
      { type: 'stand', seat },
      { type: 'kick', seat },
      { type: 'bot', seat, level: pick(chance, [...BOT_LEVELS]) },
      { type: 'admit', seat, yes: true },
      { type: 'admit', seat, yes: false },
      { type: 'act', seat, turn: room.turn, action: actionOf(seat) },
      { type: 'act', seat, turn: room.turn + 1, action: actionOf(seat) },
    ]),
    ...[...new Set(game.seats.map(({ team }) => team)), 'nobody'].map(
      (team) => ({ type: 'team', team }) as const,
    ),
    ...OFFERS.flatMap((what) =>
      (['offer', 'accept', 'decline', 'withdraw'] as const).map((type) => ({ type, what })),
    ),
    ...(['decline', 'withdraw'] as const).map((type) => ({ type, what: 'resignation' as const })),
    ...people.flatMap((player) => (['ban', 'cover'] as const).map((type) => ({ type, player }))),
    ...(['stand', 'pass', 'rename', 'start', 'resign', 'claim', 'abort'] as const).map((type) => ({ type })),
    { type: 'options', options: room.options },
  ];
}
