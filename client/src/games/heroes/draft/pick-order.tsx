import './pick-order.css';
import { TEAM_OF } from '@turnhall/shared/games/heroes/cast';
import { type Fight, orderOf } from '@turnhall/shared/games/heroes/fight';
import type { Room } from '../../../room/room.ts';
import { wordsOf } from '../../../words/page-words.ts';
import { holderOf } from '../../battle/unit/holder.ts';
import { WeaponChips } from '../arena/weapon-chips.tsx';
import { Portrait } from '../portrait.tsx';
import { heroesWords, t } from '../words/screen-words.ts';

const battleText = wordsOf('battle');

/** Who picks when, and what each has been dealt. */
export function PickOrder({ room, fight }: { room: Room; fight: Fight }) {
  return (
    <ol class="pick-order comic" aria-label={t('draft.order')}>
      {orderOf(fight).map((seat, place) => {
        const fighter = fight.units[seat];
        const holder = holderOf(room, seat);
        const isPicking = place === fight.place;
        return (
          <li key={seat} data-team={TEAM_OF[seat]} aria-current={isPicking || undefined}>
            <b class="lettered">
              {place + 1}. {heroesWords.seat(seat)}
            </b>
            <Portrait fight={fight} seat={seat} />
            <bdi class="clipped">{holder.isMe ? battleText('unit.you') : holder.name}</bdi>
            {fighter ? (
              <>
                <span class="unseen">{heroesWords.hero(fighter.hero)}</span>
                <WeaponChips rules={fight} hero={fighter.hero} arsenal={fighter.weapons} />
              </>
            ) : (
              <span>{t(isPicking ? 'draft.picking' : 'draft.waiting')}</span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
