import { DAY_MS, type Game, type Timing } from '@turnhall/shared/contract/game';
import { haveAllTeamsActed } from '@turnhall/shared/protocol/permissions';
import { peopleOf } from '@turnhall/shared/protocol/seating';
import type { Deadline } from '@turnhall/shared/protocol/state';
import type { Room } from './room.ts';

const FIRST_MOVE_MS = 60_000;

/** A turn of days gets no time back for less, or each restart would write to every slow game. */
const BRIEF_OUTAGE_MS = 10 * 60_000;

// The lag quota is counted in moves' worth: it opens at three and holds at most seven.
const OPENING_QUOTA = 3;
const FULL_QUOTA = 7;

type ClockTiming = Extract<Timing, { kind: 'clock' }>;

/** One move's worth of lag: more in a longer game, and never over a second. */
function quotaGain({ initialMs, incrementMs }: ClockTiming): number {
  return Math.min(1000, Math.round(150 + (initialMs + 40 * incrementMs) / 250));
}

export function openingClocks(game: Game, room: Room): Pick<Room, 'clocks' | 'lag'> {
  const timing = game.timing(room.options);
  if (timing.kind !== 'clock') return {};
  const each = <Value>(value: Value) => Object.fromEntries(Object.keys(room.seats).map((id) => [id, value]));
  return {
    clocks: each(timing.initialMs || timing.incrementMs),
    lag: each({ quota: OPENING_QUOTA * quotaGain(timing), latest: 0 }),
  };
}

/** The deadline of a turn that begins with this change. */
export function nextDeadline(game: Game, room: Room): Deadline | undefined {
  const timing = game.timing(room.options);
  switch (timing.kind) {
    case 'none':
      return undefined;
    case 'turn':
      return { at: room.at + timing.turnMs, kind: 'turn' };
    case 'days':
      return { at: room.at + timing.days * DAY_MS, kind: 'days' };
    case 'clock':
      if (room.deadline?.kind === 'clock' || haveAllTeamsActed(room))
        return { at: room.at + (room.clocks?.[room.toAct[0] ?? ''] ?? 0), kind: 'clock' };
      // A bot does not mind waiting.
      return peopleOf(room.seats).length > 1 || room.policy.noShow === 'forfeit'
        ? { at: room.at + FIRST_MOVE_MS, kind: 'first-move' }
        : undefined;
  }
}

/** The clocks with the running one stopped now. */
export function stoppedClocks({ clocks, deadline, toAct: [seat], at }: Room): Room['clocks'] {
  if (deadline?.kind !== 'clock' || seat === undefined) return clocks;
  return { ...clocks, [seat]: Math.max(0, deadline.at - at) };
}

/** The clocks of a duel as they stood `plies` actions ago, if the room knows them. */
export function turnBackClocks({ clocks, pastClocks = [], toAct }: Room, plies: number): Room['clocks'] {
  if (!clocks || pastClocks.length < plies) return undefined;
  const turnedBack = ([seat, ms]: [string, number]) => {
    const pliesAgo = toAct.includes(seat) ? 2 : 1;
    return [seat, (pliesAgo <= plies ? pastClocks.at(-pliesAgo) : undefined) ?? ms];
  };
  return Object.fromEntries(Object.entries(clocks).map(turnedBack));
}

/** Charges the mover for the turn, less its lag, and adds the increment. */
export function pressClock(
  game: Game,
  room: Room,
  seat: string,
  lagMs: number,
): Pick<Room, 'clocks' | 'lag'> {
  const { clocks, lag, deadline } = room;
  const timing = game.timing(room.options);
  if (timing.kind !== 'clock' || deadline?.kind !== 'clock') return { clocks, lag };
  const quota = lag?.[seat]?.quota ?? 0;
  const left = deadline.at - room.at;
  const refund = Math.min(lagMs, quota, (clocks?.[seat] ?? 0) - left);
  const gain = quotaGain(timing);
  return {
    clocks: { ...clocks, [seat]: Math.max(0, left + refund) + timing.incrementMs },
    lag: { ...lag, [seat]: { quota: Math.min(FULL_QUOTA * gain, quota - refund + gain), latest: lagMs } },
  };
}

/** When the deadline fires: a loss on time is delayed by the player's latency, as their move may be on its way. */
export function firesAt({ deadline, lag, toAct }: Room): number | undefined {
  const seatLag = deadline?.kind === 'clock' ? lag?.[toAct[0] ?? ''] : undefined;
  return deadline && deadline.at + (seatLag ? Math.min(seatLag.quota, seatLag.latest) : 0);
}

/** How far the deadline must be put off, after the service was down for `downMs` since the room's latest change. */
export function owedForOutage({ deadline, byDays }: Room, downMs: number): number {
  return deadline && downMs > (byDays ? BRIEF_OUTAGE_MS : 0) ? downMs : 0;
}
