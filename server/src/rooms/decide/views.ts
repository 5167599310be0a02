import { type Game, REVEALED, SPECTATORS } from '@turnhall/shared/contract/game';
import { peopleOf, teamOf } from '@turnhall/shared/protocol/seating';
import type { Fairness, RoomState, RoomSummary } from '@turnhall/shared/protocol/state';
import { isVoid, type Room } from './room.ts';

const LONGEST_EVENT = 100;

/** A vote to resign is a secret too, in any game. */
export function audienceOf(game: Game, room: Room, player: string | undefined): string {
  return ((game.hasSecrets || room.resigned) && teamOf(room.seats, player)) || SPECTATORS;
}

function fairnessOf({ dice, status }: Room): Fairness | undefined {
  return (
    dice && { commitment: dice.commitment, ids: dice.ids, seed: status === 'ended' ? dice.seed : undefined }
  );
}

function votesOf({ resigned, seats }: Room, team: string): string[] | undefined {
  const votes = resigned?.filter((id) => teamOf(seats, id) === team);
  return votes?.length ? votes : undefined;
}

/** A room as one audience may see it. Nothing reaches a viewer unless it is listed here. */
export function stateFor(game: Game, room: Room, audience: string): RoomState {
  const ended = room.status === 'ended';
  return {
    game: room.game,
    rulesVersion: room.rulesVersion,
    options: room.options,
    policy: room.policy,
    listed: room.listed,
    club: room.club,
    tournament: room.tournament,
    challenger: room.challenger,
    quick: room.quick,
    status: room.status,
    host: room.host,
    seats: room.seats,
    minSeats: room.minSeats,
    out: room.out,
    eliminated: room.eliminated,
    playedFor: room.playedFor,
    turn: room.turn,
    toAct: room.toAct,
    acted: room.acted,
    undoable: room.undoable,
    view: room.play === undefined ? undefined : game.view(room.play, ended ? REVEALED : audience),
    outcome: room.outcome,
    fairness: fairnessOf(room),
    clocks: room.clocks,
    deadline: room.deadline,
    offers: room.offers,
    declined: room.declined,
    resigned: room.resigned && votesOf(room, audience),
    paused: room.paused,
    unseen: room.unseen,
    missed: room.missed,
    former: room.former,
    turnedAway: room.turnedAway,
    requests: room.requests,
    banned: room.banned,
    rematch: room.rematch,
    imported: room.imported,
  };
}

export function summaryOf(room: Room): RoomSummary {
  const { code, game, options, status, host, seats, outcome, createdAt } = room;
  return {
    room: code,
    game,
    options,
    status,
    host,
    seats,
    minSeats: room.minSeats,
    outcome,
    paused: room.paused,
    unseen: room.unseen,
    former: room.former,
    imported: room.imported && true,
    playedOn: room.playedOn,
    event: room.imported?.Event?.slice(0, LONGEST_EVENT),
    quick: room.quick,
    club: room.club,
    tournament: room.tournament,
    challenger: room.challenger,
    createdAt,
  };
}

export function isSummaryChanged(before: Room, after: Room): boolean {
  return (
    before.status !== after.status ||
    before.seats !== after.seats ||
    before.options !== after.options ||
    before.paused !== after.paused ||
    before.host !== after.host
  );
}

/** Those in whose own list the room stands. */
export function membersOf(room: Room): string[] {
  if (isVoid(room)) return [];
  const awaited =
    room.policy.seats === 'fixed' ? Object.values(room.seats).flatMap(({ reserved }) => reserved ?? []) : [];
  const leavers = room.status === 'ended' ? (room.former ?? []).flatMap(({ player }) => player ?? []) : [];
  const people = room.imported ? [] : [...peopleOf(room.seats), ...awaited, ...leavers];
  return [...new Set([room.host, ...people.map(({ id }) => id)])].filter(Boolean);
}
