import './hero-card.css';
import { figure } from '@turnhall/shared/battle/text';
import { type Hero, SEATS, TEAM_OF } from '@turnhall/shared/games/heroes/cast';
import { type Fight, orderOf, teamUpFor } from '@turnhall/shared/games/heroes/fight';
import { HP, numbersOf } from '@turnhall/shared/games/heroes/numbers';
import { showRefusal } from '../../../room/room-sounds.ts';
import { WeaponChips } from '../arena/weapon-chips.tsx';
import { BEASTS } from '../art/beasts.tsx';
import { Mascot } from '../art/mascot.tsx';
import type { Command } from '../turn/use-command.ts';
import { giftOf, heroesWords, t } from '../words/screen-words.ts';

interface HeroCardProps {
  fight: Fight;
  hero: Hero;
  command: Command;
  /** What to say to someone who presses it out of turn. */
  whyNot: string;
}

export function HeroCard({ fight, hero, command, whyNot }: HeroCardProps) {
  const { units } = fight;
  const owner = SEATS.find((seat) => units[seat]?.hero === hero);
  const seat = owner ?? orderOf(fight)[fight.place];
  const teamUp = seat && teamUpFor(fight, seat, hero);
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
        {t('hp')} <b>{figure(HP[hero])}</b> · {t('power')} <b>{numbersOf(fight).power[hero]}</b>
      </span>
      <WeaponChips rules={fight} hero={hero} arsenal={owner && units[owner]?.weapons} />
      <span class="hero-card-gift">{giftOf(fight, hero)}</span>
      {teamUp && (
        <span class="hero-card-team-up">
          <b>{heroesWords.teamUp(teamUp)}:</b> {heroesWords.teamUpEffect(fight, teamUp)}
        </span>
      )}
      {owner && (
        <span key="taken" class="hero-card-stamp lettered">
          {t('draft.taken', { seat: heroesWords.seat(owner) })}
        </span>
      )}
    </button>
  );
}
