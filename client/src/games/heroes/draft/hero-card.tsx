import './hero-card.css';
import { figure } from '@turnhall/shared/battle/text';
import { type Hero, SEATS, TEAM_OF } from '@turnhall/shared/games/heroes/cast';
import type { Fight } from '@turnhall/shared/games/heroes/fight';
import { HP, NUMBERS } from '@turnhall/shared/games/heroes/numbers';
import { showRefusal } from '../../../room/room.ts';
import { WeaponChips } from '../arena/weapon-chips.tsx';
import { BEASTS } from '../art/beasts.tsx';
import { Mascot } from '../art/mascot.tsx';
import type { Command } from '../turn/use-command.ts';
import { heroesWords, t } from '../words/screen-words.ts';
import { giftOf } from '../words/weapon-words.ts';

interface HeroCardProps {
  fight: Fight;
  hero: Hero;
  command: Command;
  /** What to say to someone who presses it out of turn. */
  whyNot: string;
}

export function HeroCard({ fight: { rules, units }, hero, command, whyNot }: HeroCardProps) {
  const owner = SEATS.find((seat) => units[seat]?.hero === hero);
  const canPick = !owner && command.actor !== undefined;

  function press() {
    if (canPick) command.give({ type: 'pick', hero });
    else showRefusal(owner ? heroesWords.t('refusal.hero-taken') : whyNot);
  }

  return (
    <button
      type="button"
      class="hero-card"
      data-hero={hero}
      data-offer={(canPick && !command.isPending) || undefined}
      data-team={owner && TEAM_OF[owner]}
      aria-disabled={!canPick || command.isPending}
      style={{ '--disc': BEASTS[hero].disc }}
      onClick={press}
    >
      <span class="hero-card-art">
        <Mascot hero={hero} mood={owner ? 'happy' : 'fierce'} />
      </span>
      {canPick && <span class="hero-card-stamp lettered">{t('draft.pick')}</span>}
      <strong class="lettered">{heroesWords.hero(hero)}</strong>
      <span class="hero-card-figures">
        {t('hp')} <b>{figure(HP[hero])}</b> · {t('power')} <b>{NUMBERS[rules].power[hero]}</b>
      </span>
      <WeaponChips rules={rules} hero={hero} arsenal={owner && units[owner]?.weapons} />
      <span class="hero-card-gift">{giftOf(rules, hero)}</span>
      {owner && (
        <span key="taken" class="hero-card-stamp lettered">
          {t('draft.taken', { seat: heroesWords.seat(owner) })}
        </span>
      )}
    </button>
  );
}
