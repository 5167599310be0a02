import { isRoomEvent, type RoomState } from '@turnhall/shared/protocol/state';
import { useMemo } from 'preact/hooks';
import type { Room } from '../../room/room.ts';
import { seatsAt } from './past-seats.ts';
import type { Moments } from './use-moments.ts';
import { indexAt, type Playback } from './use-playback.ts';

const refuse = async () => false;

/** The room as it stood at the moment shown, for a spectator who sees everything and can do nothing. */
export function usePastRoom(present: Room, moments: Moments, playback: Playback): Room {
  const { moment, index, lastIndex, liveEvents, goTo } = playback;
  const events = useMemo(() => moments.slice(0, index + 1).flatMap(({ events }) => events), [moments, index]);
  const state = useMemo((): RoomState => {
    const { game, rulesVersion, options, policy, listed, host, seats } = present.state;
    const { playedFor, acted, fairness, imported, outcome, clocks } = present.state;
    const lasting = {
      game,
      rulesVersion,
      options,
      policy,
      playedFor,
      acted,
      missed: {},
      listed,
      host,
      seats: seatsAt(seats, present.events, moment.v),
      fairness,
      imported,
      out: events.filter(isRoomEvent).flatMap((event) => (event.type === 'side-out' ? event.team : [])),
      turn: index,
      view: moment.view,
    };
    return events.some(({ type }) => type === 'end') || index === lastIndex
      ? { ...lasting, status: 'ended', toAct: [], outcome, clocks }
      : { ...lasting, status: 'playing', toAct: moment.toAct, clocks: moment.clocks };
  }, [present.state, events]);
  return {
    ...present,
    v: moment.v,
    state,
    events,
    liveEvents,
    presence: undefined,
    pending: [],
    myTeam: undefined,
    mySeats: [],
    may: (command) => command.type === 'chat' && present.may(command),
    now: () => moment.at,
    send: refuse,
    sit: refuse,
    replay: { present, goTo: (v) => goTo(indexAt(moments, v)) },
  };
}
