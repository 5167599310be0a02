import { parseTournamentCode } from '../protocol/room-code.ts';
import type { TournamentCommand } from '../protocol/schemas.ts';
import type { TournamentState } from '../protocol/tournament.ts';
import type { Connection } from './connection.ts';
import { LogClient, type LogRequests, type LogSnapshot } from './log-client.ts';

export type TournamentSnapshot = LogSnapshot<TournamentState, TournamentCommand>;

/** Like a club, a tournament has no events. */
function requestsFor(
  connection: Connection,
  tournament: string,
): LogRequests<TournamentState, TournamentCommand> {
  return {
    onUpdate: (listener) =>
      connection.on('tournament:update', (update) => update.tournament === tournament && listener(update)),
    join: async () => ({ events: [], ...(await connection.request('tournament:join', { tournament })) }),
    events: async () => ({ ok: true, events: [] }),
    command: (id, command) => connection.request('tournament:command', { tournament, id, command }),
    version: () => connection.request('tournament:version', { tournament }),
    leave: () => connection.request('tournament:leave', { tournament }),
  };
}

/** One tournament's state, kept equal to the server's. */
export class TournamentClient extends LogClient<TournamentState, TournamentCommand, object> {
  readonly code: string;

  constructor(connection: Connection, code: string) {
    const tournament = parseTournamentCode(code);
    super(connection, requestsFor(connection, tournament), {});
    this.code = tournament;
  }
}
