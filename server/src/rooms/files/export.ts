import { type Game, type GameRecord, RECORD_FORMAT, SPECTATORS } from '@turnhall/shared/contract/game';
import type { Language } from '@turnhall/shared/languages/language';
import { type Failure, fail } from '@turnhall/shared/protocol/errors';
import { refuse } from '@turnhall/shared/protocol/refusals';
import { fileNameOf, formatsOf } from '@turnhall/shared/record/files';
import { slicesOf } from '../../log/entries.ts';
import type { Room } from '../decide/room.ts';
import { stateFor } from '../decide/views.ts';
import { CHARACTERS_A_VERSION, type ChargeHistory } from '../history.ts';
import type { RoomContext } from '../room-model.ts';

/** Putting a version into words costs about this many times as much as reading it. */
const EXPORT_COST = 5;

export interface ExportedFile {
  name: string;
  mediaType: string;
  bytes: Uint8Array;
}

interface Wish {
  format: string;
  language: Language;
  charge?: ChargeHistory;
  /** What the game was part of, and the outcome that counts there. */
  setting?: Pick<GameRecord, 'event' | 'round' | 'outcome'>;
}

function headOf(game: Game, room: Room): Omit<GameRecord, 'steps'> {
  const { view, fairness } = stateFor(game, room, SPECTATORS);
  return {
    format: RECORD_FORMAT,
    formatVersion: 1,
    room: room.code,
    game: room.game,
    rulesVersion: room.rulesVersion,
    options: room.options,
    createdAt: room.createdAt,
    status: room.status,
    seats: room.seats,
    outcome: room.outcome,
    fairness: fairness && room.dice && { generator: room.dice.generator, ...fairness },
    imported: room.imported,
    playedOn: room.playedOn,
    view,
  };
}

/** A room up to its version, as a file. Until the game has ended, it holds only what a spectator has seen. */
export async function writeExport(
  context: RoomContext,
  game: Game,
  room: Room,
  { format, language, charge, setting }: Wish,
): Promise<ExportedFile | Failure> {
  const formats = formatsOf(game);
  const mediaType = formats.get(format)?.mediaType;
  if (!mediaType) {
    const known = [...formats.keys()].join(', ');
    return fail('bad-request', `format: for ${game.id} it must be one of ${known}`, 'no-format');
  }
  const document = room.imported && (await context.store.rooms.documentOf(room.code));
  if (room.imported && !document) return refuse('no-room');
  const refusal = charge?.(EXPORT_COST * Math.max(room.v, (document?.length ?? 0) / CHARACTERS_A_VERSION));
  if (refusal) return refusal;
  const slices: string[] = [];
  for await (const slice of slicesOf(context, 0, document ? 0 : room.v, charge?.address))
    slices.push(JSON.stringify(await context.store.log.entries(room.code, ...slice)));
  const head = { ...headOf(game, room), ...setting };
  const isOpen = room.status === 'ended' || !game.hasSecrets;
  const bytes = await context.files.run('writeFile', { format, language, head, slices, isOpen, document });
  return { name: fileNameOf(head, format), mediaType, bytes };
}
