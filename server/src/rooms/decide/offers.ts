import type { Game } from '@turnhall/shared/contract/game';
import { offeringTeam, pliesToUndo } from '@turnhall/shared/protocol/permissions';
import { isStoodIn, peopleOf, teamOf, teamsIn } from '@turnhall/shared/protocol/seating';
import type { Offer } from '@turnhall/shared/protocol/state';
import { stoppedClocks, turnBackClocks } from './clocks.ts';
import type { Change, PlayerInput } from './input.ts';
import { advance, finish, takeOut } from './play.ts';
import { type Room, without } from './room.ts';

// What needs the agreement of several people: draws, takebacks, rematches, and a team's resignation.

export function offer(game: Game, room: Room, input: PlayerInput, what: Offer): Change {
  const team = offeringTeam(room, input.by) ?? '';
  const offeredBy = room.offers?.[what];
  if (offeredBy === team) return { room, events: [] };
  const needsNoAnswer = what === 'rematch' && (room.rematch || room.policy.rematch === 'open');
  // Two takeback offers ask for different things, so the second does not answer the first.
  if (needsNoAnswer || (offeredBy !== undefined && what !== 'takeback'))
    return accept(game, room, input, what);
  return {
    room: { ...room, offers: { ...room.offers, [what]: team } },
    events: [{ type: 'offer', what, team }],
  };
}

export function accept(game: Game, room: Room, input: PlayerInput, what: Offer): Change {
  switch (what) {
    case 'draw':
      return finish(room, { reason: 'agreement' });
    case 'takeback': {
      if (!game.duel) throw new Error(`${game.id} cannot take a move back.`);
      const plies = pliesToUndo(room, room.offers?.takeback);
      const clocks = input.facts?.restoresClocks && turnBackClocks(room, plies);
      const pastClocks = room.pastClocks?.slice(0, -plies);
      const stopped = { ...room, clocks: clocks ?? stoppedClocks(room), pastClocks, offers: undefined };
      const events = [{ type: 'takeback', plies, clocks }];
      return advance(game, stopped, { state: game.duel.takeBack(room.play, plies), events });
    }
    case 'rematch':
      return {
        room: { ...room, offers: undefined, rematch: room.rematch ?? input.facts?.spareCode },
        events: [],
      };
  }
}

function withoutOffer(room: Room, what: Offer): Room {
  const { [what]: _, ...others } = room.offers ?? {};
  return { ...room, offers: Object.keys(others).length > 0 ? others : undefined };
}

export function decline(room: Room, by: string, what: Offer): Change {
  const declined =
    what === 'rematch' ? room.declined : [...(room.declined ?? []), `${what}:${room.offers?.[what]}`];
  return {
    room: { ...withoutOffer(room, what), declined },
    events: [{ type: 'decline', what, team: offeringTeam(room, by) ?? '' }],
  };
}

export function dropOffer(room: Room, what: Offer, type: 'offer-withdrawn' | 'offer-lapsed'): Change {
  return { room: withoutOffer(room, what), events: [{ type, what, team: room.offers?.[what] ?? '' }] };
}

/** An offer that is withdrawn twice in one turn counts as declined, or it could be made without end. */
export function withdraw(room: Room, what: Offer): Change {
  const key = `${what}:${room.offers?.[what]}`;
  const list = what !== 'rematch' && room.withdrawn?.includes(key) ? 'declined' : 'withdrawn';
  return dropOffer({ ...room, [list]: [...new Set([...(room[list] ?? []), key])] }, what, 'offer-withdrawn');
}

/** A team has resigned when one of its people has, and so have all the others whom no bot stands in for. */
function hasResigned({ seats, resigned = [] }: Room, team: string): boolean {
  const people = peopleOf(seats, team).map(({ id }) => id);
  return (
    people.some((id) => resigned.includes(id)) &&
    people.every((id) => resigned.includes(id) || isStoodIn(seats, id))
  );
}

/** A vote makes no event, since the history of a game that went on must not say that anyone resigned. */
export function resign(game: Game, room: Room, by: string): Change {
  const team = teamOf(room.seats, by);
  if (team === undefined || room.resigned?.includes(by)) return { room, events: [] };
  const voted = { ...room, resigned: [...(room.resigned ?? []), by] };
  return hasResigned(voted, team) ? concede(game, voted, team) : { room: voted, events: [] };
}

export function dropVotes(room: Room, voters: string[]): Change {
  return { room: { ...room, resigned: without(room.resigned, ...voters) }, events: [] };
}

/** A team whose resignation waits for nobody any more. */
export function concedingTeam(room: Room): string | undefined {
  return room.resigned && teamsIn(room.seats).find((team) => hasResigned(room, team));
}

export function concede(game: Game, room: Room, team: string): Change {
  const voters = peopleOf(room.seats, team).filter(({ id }) => room.resigned?.includes(id));
  const events = voters.map((player) => ({ type: 'resign', player, team }));
  return takeOut(game, { room, events }, [team], 'resignation');
}
