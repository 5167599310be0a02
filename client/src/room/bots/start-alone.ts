import type { BotLevel } from '@turnhall/shared/contract/game';
import type { Answer } from '@turnhall/shared/protocol/errors';
import type { Command } from '@turnhall/shared/protocol/schemas';
import { teamsIn } from '@turnhall/shared/protocol/seating';
import type { Session } from '../../session/session.ts';
import { lookAtLobby, sendTo, takeSeat } from '../take-seat.ts';

interface Wishes {
  /** The host's own team; the first, if absent. */
  team?: string;
  /** Of the other team's bots; those that the lobby already has, if absent. */
  level?: BotLevel;
}

/** Takes the host of a lobby with no people in it straight to a game against bots. */
export async function startAlone(session: Session, room: string, wishes: Wishes): Promise<Answer<object>> {
  const send = (command: Command) => sendTo(session, room, command);
  const lobby = await lookAtLobby(room);
  if (!lobby.ok) return lobby;
  const { seats, policy, minSeats } = lobby.state;

  const { team = teamsIn(seats)[0], level } = wishes;
  const [own = ''] = Object.entries(seats).find(([, seat]) => seat.team === team && !seat.bot) ?? [];
  const others = Object.keys(seats).filter((id) => id !== own);
  const firstOf = (side: string) => others.find((id) => seats[id]?.team === side) ?? [];
  // One bot is enough for a side, since the start deals its other seats to more like it. Where empty seats are left out, it is not.
  const rivals = teamsIn(seats)
    .filter((side) => side !== team)
    .flatMap(firstOf);
  const wanted =
    minSeats === undefined
      ? rivals
      : [...new Set([...rivals, ...others])].slice(0, Math.max(1, minSeats - 1));
  let answer = await takeSeat(session, room, own);
  for (const seat of wanted) if (answer.ok && level) answer = await send({ type: 'bot', seat, level });
  return answer.ok && policy.start === 'by-host' ? send({ type: 'start' }) : answer;
}
