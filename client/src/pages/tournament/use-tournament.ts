import { TournamentClient } from '@turnhall/shared/client/tournament-client';
import type { ApiError } from '@turnhall/shared/protocol/errors';
import type { TournamentCommand } from '@turnhall/shared/protocol/schemas';
import type { TournamentState } from '@turnhall/shared/protocol/tournament';
import { type Standing, standingsOf } from '@turnhall/shared/tournaments/standings';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Club, type OnRefused, sendOnce, useClub } from '../../room/club/use-club.ts';
import type { Session } from '../../session/session.ts';

/** A tournament at one moment, as the parts of its page get it. */
export interface Tournament extends Omit<TournamentState, 'club'> {
  code: string;
  club: Club;
  state: TournamentState;
  standings: Standing[];
  /** The reader's place in the club. */
  own?: string;
  nameOf(member: string | undefined): string;
  send(command: TournamentCommand, onRefused?: OnRefused): Promise<object | undefined>;
}

/** Stays in a tournament and its club for as long as the component is shown. */
export function useTournament(
  session: Session,
  code: string,
): { tournament?: Tournament; error?: ApiError; isGone?: boolean } {
  const [held, setHeld] = useState<{ client: TournamentClient }>();
  useLayoutEffect(() => {
    const client = new TournamentClient(session.connection, code);
    client.changes.add(() => setHeld((before) => (before?.client === client ? { client } : before)));
    setHeld({ client });
    return () => client.leave();
  }, [session.connection, code]);
  const client = held?.client.code === code ? held.client : undefined;
  const { state, error } = client?.snapshot ?? {};
  const { club, error: clubError } = useClub(session, state?.club);
  const standings = useMemo(() => (state ? standingsOf(state) : []), [state]);
  const isGone = state?.deleted || club?.deleted;
  if (!client || !state || !club || isGone) return { error: error ?? clubError, isGone };
  const tournament: Tournament = {
    ...state,
    code,
    club,
    state,
    standings,
    own: club.own?.id,
    nameOf: (member = '') => (club.members[member] ?? state.entrants[member])?.name ?? '',
    send: (command, onRefused) => sendOnce(session, client, command, onRefused),
  };
  return { tournament, error };
}
