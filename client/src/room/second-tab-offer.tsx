import { peopleOf } from '@turnhall/shared/protocol/seating';
import { useState } from 'preact/hooks';
import { otherPlayers } from '../session/identity.ts';
import { becomeAnotherPlayer, playAs } from '../session/session.ts';
import { partText, roomWords, t } from '../words/page-words.ts';
import type { Room } from './room.ts';
import { showRefusal } from './room-sounds.ts';
import { satInThisTab, takeSeat } from './take-seat.ts';

const seatedIn = ({ state }: Room) => peopleOf(state.seats).map(({ id }) => id);

/** The way back to a seat that one of this browser's other players holds, after their tab was closed. */
export function OtherPlayerOffer({ room }: { room: Room }) {
  const { status } = room.state;
  const other = otherPlayers.value.find(
    ({ player: { id } }) => id !== room.me.id && seatedIn(room).includes(id) && room.presence?.away[id],
  );
  // The tab that sat is the first player's own, and should stay so.
  if (!other || status === 'ended' || (room.myTeam && satInThisTab(room.code))) return null;
  const { name } = other.player;
  return (
    <div class="page-notice notice">
      <p>{partText('lobby.other-seated', { name })}</p>
      <button type="button" class="button primary small" onClick={() => playAs(other)}>
        {t('name.play-as', { name })}
      </button>
    </div>
  );
}

/** For someone who opens their own invitation: this tab can take a seat on the other side. */
export function SecondTabOffer({ room }: { room: Room }) {
  const [isBusy, setBusy] = useState(false);
  const [free] =
    Object.entries(room.state.seats).find(([, seat]) => !seat.player && seat.team !== room.myTeam) ?? [];
  if (!room.myTeam || free === undefined || satInThisTab(room.code)) return null;

  async function join(seat: string) {
    setBusy(true);
    const answer = await takeSeat(await becomeAnotherPlayer(seatedIn(room)), room.code, seat);
    if (!answer.ok) showRefusal(roomWords.error(answer.error));
  }

  return (
    <div class="notice">
      <p>{partText('lobby.second-tab')}</p>
      <button type="button" class="button primary" disabled={isBusy} onClick={() => join(free)}>
        {partText('lobby.join-as-other')}
      </button>
    </div>
  );
}
