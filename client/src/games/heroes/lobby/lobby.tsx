import '../art/comic.css';
import './lobby.css';
import { ruleSetOf } from '@turnhall/shared/battle/rules';
import { HEROES, type Hero } from '@turnhall/shared/games/heroes/cast';
import { numbersOf } from '@turnhall/shared/games/heroes/numbers';
import { useState } from 'preact/hooks';
import type { Room } from '../../../room/room.ts';
import { TeamLobby } from '../../../room/team/team-lobby.tsx';
import type { SeatLooks } from '../../../room/team/team-seat.tsx';
import { Armoury } from '../arena/armoury.tsx';
import { Mascot } from '../art/mascot.tsx';
import { SeatCrest } from '../art/seat-crest.tsx';
import { heroesWords, t } from '../words/screen-words.ts';
import { OptionsForm, optionsFrom } from './options-form.tsx';

const rulesOf = ({ state }: Room) => ruleSetOf(optionsFrom(state.options).rules, state.rulesVersion);

function SeatProfile({ seat, room }: { seat: string; room: Room }) {
  const { draft, rings } = numbersOf(rulesOf(room));
  return (
    <>
      <p>
        {t('lobby.seat', { seat: heroesWords.seat(seat), order: draft.map(heroesWords.seat).join(' → ') })}
      </p>
      <p>
        {rings.b ? t('lobby.coin') : t('lobby.ring', { order: rings.a.map(heroesWords.seat).join(' → ') })}
      </p>
    </>
  );
}

const LOOKS: SeatLooks = { SeatArt: SeatCrest, SeatProfile };

export function Lobby({ room }: { room: Room }) {
  const [met, setMet] = useState<Hero>();
  return (
    <TeamLobby room={room} looks={LOOKS} OptionsForm={OptionsForm} theme="heroes-lobby comic">
      <div class="heroes-cast">
        <p>{t('lobby.cast')}</p>
        {HEROES.map((hero) => (
          <button key={hero} type="button" onClick={() => setMet(hero)}>
            <Mascot hero={hero} />
            {heroesWords.hero(hero)}
          </button>
        ))}
      </div>
      {met && <Armoury rules={rulesOf(room)} hero={met} onClose={() => setMet(undefined)} />}
    </TeamLobby>
  );
}
