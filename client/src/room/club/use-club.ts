import { ClubClient, type ClubSnapshot } from '@turnhall/shared/client/club-client';
import type { Connection } from '@turnhall/shared/client/connection';
import type { LogSnapshot } from '@turnhall/shared/client/log-client';
import { type ClubState, clubRefusalOf, type Member, placeOf } from '@turnhall/shared/protocol/club';
import type { Answer, ApiError } from '@turnhall/shared/protocol/errors';
import type { Answers } from '@turnhall/shared/protocol/messages';
import type { ClubCommand } from '@turnhall/shared/protocol/schemas';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Session } from '../../session/session.ts';
import { toast } from '../../ui/notices/toasts.tsx';
import { roomWords, t } from '../../words/page-words.ts';

/** So that going between a club's page and its tables does not leave the club and fetch it all again. */
const LINGER_MS = 5000;

export type OnRefused = (sentence: string, error?: ApiError) => void;

/** Gives the answer, or nothing once a refusal has been shown. A command that is on its way already is dropped. */
export async function sendOnce<Command, Receipt>(
  { connection }: Session,
  client: { snapshot: LogSnapshot<object, Command>; send(command: Command): Promise<Answer<Receipt>> },
  command: Command,
  onRefused: OnRefused = (sentence) => toast(sentence),
): Promise<Receipt | undefined> {
  // It would arrive later, when things may have changed unseen.
  if (connection.status === 'offline') return void onRefused(t('room.not-sent'));
  if (client.snapshot.pending.some((sent) => JSON.stringify(sent.command) === JSON.stringify(command)))
    return undefined;
  const answer = await client.send(command);
  return answer.ok ? answer : void onRefused(roomWords.error(answer.error), answer.error);
}

/** A club at one moment, as the parts of a page get it. */
export interface Club extends ClubState {
  code: string;
  session: Session;
  here: ClubSnapshot['here'];
  /** The reader's place, if they have one. */
  own?: Member & { id: string };
  isOrganiser: boolean;
  may(command: ClubCommand): boolean;
  send(command: ClubCommand, onRefused?: OnRefused): Promise<Answers['club:command'] | undefined>;
}

interface Joined {
  client: ClubClient;
  connection: Connection;
  users: number;
  cancelLeaving?(): void;
}

let latest: Joined | undefined;

function borrow(connection: Connection, code: string): [ClubClient, () => void] {
  const isReusable = latest?.connection === connection && latest.client.code === code;
  const joined =
    latest && isReusable ? latest : { client: new ClubClient(connection, code), connection, users: 0 };
  if (latest !== joined && latest?.users === 0) {
    latest.cancelLeaving?.();
    latest.client.leave();
  }
  latest = joined;
  joined.users += 1;
  joined.cancelLeaving?.();

  function leave() {
    joined.client.leave();
    if (latest === joined) latest = undefined;
  }

  function giveBack() {
    joined.users -= 1;
    if (joined.users > 0) return;
    if (latest === joined) joined.cancelLeaving = connection.clock.after(LINGER_MS, leave);
    else leave();
  }

  return [joined.client, giveBack];
}

function makeClub(client: ClubClient, state: ClubState, session: Session): Club {
  const id = placeOf(state, session.player.id);
  const member = id === undefined ? undefined : state.members[id];
  return {
    ...state,
    code: client.code,
    session,
    here: client.snapshot.here,
    own: id === undefined || !member ? undefined : { ...member, id },
    isOrganiser: member?.role === 'organiser',
    may: (command) => clubRefusalOf(state, session.player.id, command) === undefined,
    send: (command, onRefused) => sendOnce(session, client, command, onRefused),
  };
}

/** Stays in a club for as long as the component is shown. */
export function useClub(session: Session, code: string | undefined): { club?: Club; error?: ApiError } {
  const [held, setHeld] = useState<{ client: ClubClient }>();
  useLayoutEffect(() => {
    if (code === undefined) return undefined;
    const [client, giveBack] = borrow(session.connection, code);
    const stop = client.changes.add(() => setHeld({ client }));
    setHeld({ client });
    return () => {
      stop();
      giveBack();
    };
  }, [session.connection, code]);
  if (!held || held.client.code !== code) return {};
  const { state, error } = held.client.snapshot;
  return { club: state && makeClub(held.client, state, session), error };
}
