// `turnhall/client`. Every name in this folder is a promise to programs: add, but never rename or remove.

export { ClubClient, type ClubSnapshot } from '@turnhall/shared/client/club-client';
export { Connection, type LinkStatus } from '@turnhall/shared/client/connection';
export { RoomClient, type RoomSnapshot } from '@turnhall/shared/client/room-client';
export type { Surroundings } from '@turnhall/shared/client/surroundings';
export { TournamentClient, type TournamentSnapshot } from '@turnhall/shared/client/tournament-client';
export type { ClubState } from '@turnhall/shared/protocol/club';
export type { Answer, ApiError, ErrorCode } from '@turnhall/shared/protocol/errors';
export type { Answers, Broadcasts, ChatLine, Presence, Update } from '@turnhall/shared/protocol/messages';
export { mayDo } from '@turnhall/shared/protocol/permissions';
export type {
  ClubCommand,
  Command,
  Request,
  RequestName,
  TournamentCommand,
} from '@turnhall/shared/protocol/schemas';
export { seatsOf } from '@turnhall/shared/protocol/seating';
export type {
  Identity,
  Player,
  Policy,
  RoomEvent,
  RoomState,
  RoomSummary,
  Versioned,
} from '@turnhall/shared/protocol/state';
export { connect, register } from './remote/connect.ts';
