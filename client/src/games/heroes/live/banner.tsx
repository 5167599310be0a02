import './banner.css';
import type { Team } from '@turnhall/shared/games/heroes/cast';
import { type Fight, fighterIn } from '@turnhall/shared/games/heroes/fight';
import { numbersOf } from '@turnhall/shared/games/heroes/numbers';
import { Mascot } from '../art/mascot.tsx';
import { WeaponArt } from '../art/weapon-art.tsx';
import type { FightEvent } from '../fight-data.ts';
import { heroesWords, t } from '../words/screen-words.ts';

function Bell({ fight, first }: { fight: Fight; first: Team }) {
  const wasTossed = numbersOf(fight).rings.b !== undefined;
  return (
    <div class="comic-banner" data-kind="fight" data-team={first}>
      {wasTossed && <span class="comic-coin lettered">{first}</span>}
      <p>
        <strong class="lettered">{t('banner.fight')}</strong>
        {t(wasTossed ? 'banner.coin' : 'banner.first', { team: heroesWords.team(first) })}
      </p>
    </div>
  );
}

/** A panel across the arena, for the start of the fight and for a special that unlocks. */
export function Banner({ fight, event }: { fight: Fight; event: FightEvent }) {
  if (event.type === 'fight') return <Bell fight={fight} first={event.first} />;
  if (event.type !== 'unlock') return null;
  const { hero } = fighterIn(fight, event.seat);
  return (
    <div class="comic-banner" data-kind="unlock">
      <Mascot hero={hero} />
      <p>
        {heroesWords.hero(hero)}
        <strong class="lettered">{t('banner.unlock', { weapon: t(`short.${event.weapon}`) })}</strong>
      </p>
      <WeaponArt prop={event.weapon} />
    </div>
  );
}
