import { type Game, type GameEvent, SPECTATORS } from '@turnhall/shared/contract/game';
import { type GameRecord, RECORD_FORMAT, type RecordStep } from '@turnhall/shared/record/record';
import { stateFor } from '../decide/projection.ts';
import type { Room } from '../decide/room.ts';
import type { LogTable } from '../storage/log-table.ts';
import { parseEntry } from './rows.ts';

/** A room's record up to its version. Until the game has ended, it holds only what a spectator has seen. */
export async function readRecord(log: LogTable, game: Game, room: Room): Promise<GameRecord> {
  const isOpen = room.status === 'ended' || !game.hasSecrets;
  const { view, fairness } = stateFor(game, room, SPECTATORS);
  const steps: RecordStep[] = [];
  for (const entry of await log.entries(room.code, 0)) {
    if (entry.v > room.v) break;
    const { command, clock } = parseEntry(entry);
    const all: GameEvent[] = JSON.parse(entry.events);
    const events = isOpen ? all : all.filter(({ only }) => only === undefined);
    const act = command.type === 'act' ? command : undefined;
    if (!act && events.length === 0) continue;
    steps.push({
      v: entry.v,
      at: entry.at,
      seat: act?.seat,
      action: isOpen ? act?.action : undefined,
      clock,
      events,
    });
  }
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
    view,
    steps,
  };
}
