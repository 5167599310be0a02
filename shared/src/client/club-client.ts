import type { ClubState } from '../protocol/club.ts';
import type { Answers } from '../protocol/messages.ts';
import { parseClubCode } from '../protocol/room-code.ts';
import type { ClubCommand } from '../protocol/schemas.ts';
import type { Connection } from './connection.ts';
import { LogClient, type LogRequests, type LogSnapshot } from './log-client.ts';

interface ClubExtras {
  /** The members who are connected to the club. */
  here: ReadonlySet<string>;
}

export type ClubSnapshot = LogSnapshot<ClubState, ClubCommand> & ClubExtras;

type Receipt = Answers['club:command'];

/** A club has no events: its state says all that its viewers need. */
function requestsFor(connection: Connection, club: string): LogRequests<ClubState, ClubCommand, Receipt> {
  return {
    onUpdate: (listener) =>
      connection.on('club:update', (update) => update.club === club && listener(update)),
    join: async () => ({ events: [], ...(await connection.request('club:join', { club })) }),
    events: async () => ({ ok: true, events: [] }),
    command: (id, command) => connection.request('club:command', { club, id, command }),
    version: () => connection.request('club:version', { club }),
    leave: () => connection.request('club:leave', { club }),
  };
}

/** One club's state, and who is there, kept equal to the server's. */
export class ClubClient extends LogClient<ClubState, ClubCommand, ClubExtras, Receipt> {
  readonly code: string;

  constructor(connection: Connection, code: string) {
    const club = parseClubCode(code);
    super(connection, requestsFor(connection, club), { here: new Set() });
    this.code = club;
    this.stops.push(
      connection.on('club:presence', ({ came, went, ...news }) => {
        if (news.club !== club) return;
        const here = new Set([...this.snapshot.here, ...came]);
        for (const member of went) here.delete(member);
        this.set({ here });
      }),
    );
  }

  protected override extraFrom({ here }: Answers['club:join']): ClubExtras {
    return { here: new Set(here) };
  }
}
