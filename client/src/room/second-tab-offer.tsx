import { useState } from 'preact/hooks';
import { becomeAnotherPlayer } from '../session/session.ts';
import { roomWords, t } from '../words/page-words.ts';
import { type Room, showRefusal } from './room.ts';
import { satInThisTab, takeSeat } from './take-seat.ts';

/** For someone who opens their own invitation: this tab can take a seat on the other side. */
export function SecondTabOffer({ room }: { room: Room }) {
  const [isBusy, setBusy] = useState(false);
  const [free] =
    Object.entries(room.state.seats).find(([, seat]) => !seat.player && seat.team !== room.myTeam) ?? [];
  if (!room.myTeam || free === undefined || satInThisTab(room.code)) return null;

  async function join(seat: string) {
    setBusy(true);
    const answer = await takeSeat(await becomeAnotherPlayer(), room.code, seat);
    if (!answer.ok) showRefusal(roomWords.error(answer.error));
  }

  return (
    <div class="notice">
      <p>{t('lobby.second-tab')}</p>
      <button type="button" class="button primary" disabled={isBusy} onClick={() => join(free)}>
        {t('lobby.join-as-other')}
      </button>
    </div>
  );
}
