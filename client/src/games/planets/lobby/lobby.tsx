import './lobby.css';
import '../art/sky.css';
import { ruleSetOf } from '@turnhall/shared/battle/rules';
import { isOneOf } from '@turnhall/shared/battle/turn-order';
import { BODIES } from '@turnhall/shared/games/planets/cast';
import type { Room } from '../../../room/room.ts';
import { TeamLobby } from '../../../room/team/team-lobby.tsx';
import type { SeatLooks } from '../../../room/team/team-seat.tsx';
import { BodyArt } from '../art/body-art.tsx';
import { OptionsForm, optionsFrom } from './options-form.tsx';
import { Profile } from './profile.tsx';
import { Visitors } from './visitors.tsx';

const rulesOf = ({ state }: Room) => ruleSetOf(optionsFrom(state.options).rules, state.rulesVersion);

const LOOKS: SeatLooks = {
  SeatArt: ({ seat, isTaken }) =>
    isOneOf(BODIES, seat) ? <BodyArt body={seat} mood={isTaken ? 'happy' : 'fine'} /> : null,
  SeatProfile: ({ seat, room }) =>
    isOneOf(BODIES, seat) ? <Profile body={seat} rules={rulesOf(room)} /> : null,
};

export function Lobby({ room }: { room: Room }) {
  const { visitors } = optionsFrom(room.state.options);
  return (
    <TeamLobby room={room} looks={LOOKS} OptionsForm={OptionsForm} theme="planets-lobby planets-sky">
      {visitors && <Visitors rules={rulesOf(room)} />}
    </TeamLobby>
  );
}
