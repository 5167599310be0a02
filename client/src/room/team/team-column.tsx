import { seatOfTeam } from '@turnhall/shared/protocol/permissions';
import { dealSeats, peopleOf } from '@turnhall/shared/protocol/seating';
import { useArming } from '../../ui/presses.ts';
import { wordsOf } from '../../words/page-words.ts';
import type { Room } from '../room.ts';
import { type SeatLooks, TeamSeat } from './team-seat.tsx';

const t = wordsOf('team');

function TeamButton({ room, team }: { room: Room; team: string }) {
  const isMine = room.myTeam === team;
  const isFull = !isMine && seatOfTeam(room.state, room.me.id, team) === undefined;
  const command = isMine ? ({ type: 'stand', turn: 0 } as const) : ({ type: 'team', team } as const);
  const invitation = t(room.myTeam ? 'switch' : 'join', { team: room.words.team(team) });

  return (
    <button
      type="button"
      class={room.myTeam ? 'button quiet' : 'button gold'}
      disabled={!room.may(command)}
      data-arming={useArming(command.type, { undoes: isMine })}
      onClick={() => room.send(command)}
    >
      {isMine ? t('stand') : isFull ? t('full') : invitation}
    </button>
  );
}

export function TeamColumn({ room, team, looks }: { room: Room; team: string; looks: SeatLooks }) {
  const { seats } = room.state;
  const name = room.words.team(team);
  const count = peopleOf(seats, team).length;
  const dealt = Object.entries(dealSeats(seats)).filter(([, seat]) => seat.team === team);
  return (
    <section class="team-column" data-team={team} aria-label={name}>
      <div class="team-column-head">
        <h2>{name}</h2>
        <p>{count > 0 ? t('people', { count }) : t('nobody')}</p>
      </div>
      <TeamButton room={room} team={team} />
      <ul>
        {dealt.map(([seat, atStart]) => (
          <TeamSeat key={seat} room={room} seat={seat} dealt={atStart} looks={looks} />
        ))}
      </ul>
    </section>
  );
}
