import type { RoomClient, RoomSnapshot } from '@turnhall/shared/client/room-client';
import type { GameWords } from '@turnhall/shared/contract/game';
import type { Answer } from '@turnhall/shared/protocol/errors';
import { isEqual } from '@turnhall/shared/protocol/merge-patch';
import { type Intent, mayDo, refusalOf } from '@turnhall/shared/protocol/permissions';
import type { Command } from '@turnhall/shared/protocol/schemas';
import { seatsOf, teamOf } from '@turnhall/shared/protocol/seating';
import type { Player, RoomEvent, RoomState } from '@turnhall/shared/protocol/state';
import { api } from '../session/api.ts';
import { hasNetwork, type Session } from '../session/session.ts';
import { partText, roomWords, t } from '../words/page-words.ts';
import type { Club } from './club/use-club.ts';
import type { GameEntry } from './game-entry.ts';
import { showRefusal } from './room-sounds.ts';
import { sendSitting } from './take-seat.ts';

/** A room at one moment, as its parts on the page get it. Each change brings a new one. */
export interface Room extends RoomSnapshot {
  code: string;
  state: RoomState;
  game: GameEntry;
  words: GameWords;
  session: Session;
  me: Player;
  /** The club whose table it is, once that has been joined. */
  club?: Club;
  /** Absent for a spectator. */
  myTeam?: string;
  mySeats: string[];
  /** Events as they happen, without the history: for animations and sounds. */
  liveEvents: RoomClient['liveEvents'];
  /** Those that came while the link was down. */
  missedEvents: RoomClient['missedEvents'];
  isOffline: boolean;
  /** The server's time. It stands still while the server may be down. */
  now(): number;
  /** Whether the room would take this command now. Every button that sends one asks this. */
  may(command: Intent, awayMs?: number): boolean;
  /** Says whether the command was accepted. A refusal has then been shown, in words. */
  send(command: Command): Promise<boolean>;
  sit(seat: string): Promise<boolean>;
  /** Set when this is a replay's room, as it stood at some moment. Its viewer then holds no seat. */
  replay?: {
    /** The room as it is now. */
    present: Room;
    /** Shows the game as it stood after a version. */
    goTo(v: number): void;
  };
}

const isSitting = ({ type }: Command) => type === 'sit' || type === 'team';

interface RoomParts {
  client: RoomClient;
  snapshot: RoomSnapshot & { state: RoomState };
  session: Session;
  game: GameEntry;
  words: GameWords;
  /** The server's time at which the link was lost, while it is. */
  lostAt?: number;
}

export function makeRoom({ client, snapshot, session, game, words, lostAt }: RoomParts): Room {
  const { player, connection } = session;
  const report = (answer: Answer<object>) => {
    if (!answer.ok) showRefusal(roomWords.error(answer.error, words));
    return answer.ok;
  };

  async function sendChat(command: Command): Promise<boolean> {
    const answer = await client.send(command);
    if (answer.ok || answer.error.code !== 'too-large') return report(answer);
    // The refusal does not carry the limit, which is a setting. The text goes back to its writer meanwhile.
    void api.server().then((facts) => {
      const limit = facts.ok && facts.maxChatLength;
      if (limit) showRefusal(partText('chat.too-long', { limit }));
      else report(answer);
    });
    return false;
  }

  async function send(command: Command): Promise<boolean> {
    if (command.type === 'chat') return sendChat(command);
    // A move names its turn. Anything else would arrive later, in a room that may have changed unseen.
    if (command.type !== 'act' && connection.status === 'offline') {
      showRefusal(t('room.not-sent'));
      return false;
    }
    if (client.snapshot.pending.some((sent) => isEqual(sent.command, command))) return false;
    // Once the game is on, the draws have their key, and a sitting has no part in it.
    if (!isSitting(command) || snapshot.state.status !== 'lobby') return report(await client.send(command));
    // Joining one's own team is accepted and ignored, so its id would be missed among those of the draws.
    if (command.type === 'team' && client.snapshot.pending.some((sent) => isSitting(sent.command)))
      return false;
    return report(await sendSitting(session, client.code, (id) => client.send(command, id)));
  }

  return {
    ...snapshot,
    code: client.code,
    game,
    words,
    session,
    me: player,
    myTeam: teamOf(snapshot.state.seats, player.id),
    mySeats: seatsOf(snapshot.state.seats, player.id),
    liveEvents: client.liveEvents,
    missedEvents: client.missedEvents,
    isOffline: lostAt !== undefined,
    now: () => (hasNetwork.value ? lostAt : undefined) ?? connection.time.now(),
    may: (command, awayMs) => mayDo(snapshot.state, player.id, command, awayMs),
    send,
    sit: (seat) => send({ type: 'sit', seat }),
  };
}

/** Whether an event says that someone ended the game from outside, which tells more than its outcome does. */
export function isIntervention({ type }: RoomEvent): boolean {
  return type === 'called-off' || type === 'adjudicated' || type === 'removed';
}

export function isBanned({ state, me }: Room): boolean {
  return state.banned?.includes(me.id) ?? false;
}

/** Whether this person could take a seat of another team, by leaving their own. */
export function maySwitchTo({ state, me }: Room, seat: string): boolean {
  return refusalOf(state, me.id, { type: 'sit', seat }) === 'other-team';
}

/** Whether the game waits for this seat of the reader's, and no bot is playing it for them. */
export function isMyMove({ state, mySeats }: Room, seat: string): boolean {
  return state.toAct.includes(seat) && mySeats.includes(seat) && !state.seats[seat]?.bot;
}

export function isMyTurn(room: Room): boolean {
  return room.state.toAct.some((seat) => isMyMove(room, seat));
}
