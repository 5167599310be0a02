import type { BotLevel } from '@turnhall/shared/contract/game';
import type { Answer } from '@turnhall/shared/protocol/errors';
import type { Command } from '@turnhall/shared/protocol/schemas';
import { teamsIn } from '@turnhall/shared/protocol/seating';
import type { Session } from '../../session/session.ts';
import { lookAtLobby, sendTo, takeSeat } from '../take-seat.ts';
import { isTeamGame } from '../team/teams.ts';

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
  const { seats } = lobby.state;

  const { team = teamsIn(seats)[0], level } = wishes;
  const [own = ''] = Object.entries(seats).find(([, seat]) => seat.team === team && !seat.bot) ?? [];
  const [rival = ''] = Object.entries(seats).find(([, seat]) => seat.team !== team) ?? [];
  let answer = await takeSeat(session, room, own);
  // One bot is enough: the start deals its team's other seats to more like it.
  if (answer.ok && level) answer = await send({ type: 'bot', seat: rival, level });
  return answer.ok && isTeamGame(seats) ? send({ type: 'start' }) : answer;
}
