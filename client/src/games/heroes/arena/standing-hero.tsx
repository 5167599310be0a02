import { ALLY_OF, type HeroSeat, TEAM_OF } from '@turnhall/shared/games/heroes/cast';
import { type Point, placeAt } from '../../battle/live/scene-marks.tsx';
import './standing-hero.css';
import { mdiFlash, mdiIncognito, mdiShield, mdiShieldAccount } from '@mdi/js';
import { HIDDEN } from '@turnhall/shared/battle/unit';
import { type Fight, type Fighter, fighterIn, isAtHalf } from '@turnhall/shared/games/heroes/fight';
import type { Room } from '../../../room/room.ts';
import type { LivePlay } from '../../battle/live/use-live-play.ts';
import { holderOf } from '../../battle/unit/holder.ts';
import { type Badge, UnitCard } from '../../battle/unit/unit-card.tsx';
import { Mascot, type Mood } from '../art/mascot.tsx';
import type { FightEvent } from '../fight-data.ts';
import { prospectFor } from '../turn/prospects.ts';
import type { Command } from '../turn/use-command.ts';
import { heroesWords, t } from '../words/screen-words.ts';
import { Belt } from './belt.tsx';

/** Where each hero's face is, for attacks to fly between. */
export const PLACES: Record<HeroSeat, Point> = {
  a1: { x: 26, y: 16 },
  a2: { x: 24, y: 64 },
  b1: { x: 76, y: 16 },
  b2: { x: 74, y: 64 },
};

function badgesOf(fight: Fight, seat: HeroSeat): Badge[] {
  const ally = heroesWords.fighter(fight, ALLY_OF[seat]);
  const { guarding, stance, focused } = fighterIn(fight, seat);
  const badges: Badge[] = [];
  const add = (kind: string, icon: string, words: string, mark?: string) =>
    badges.push({ kind, icon, words, mark });
  if (guarding) add('guarding', mdiShield, t('badge.guarding', { ally }), t('badge.cover'));
  else if (fight.units[ALLY_OF[seat]]?.guarding)
    add('covered', mdiShieldAccount, t('badge.covered', { ally }));
  if (stance)
    add(
      'stance',
      mdiIncognito,
      heroesWords.secretStance(stance),
      stance === HIDDEN ? '???' : heroesWords.stance(stance),
    );
  if (focused) add('focused', mdiFlash, heroesWords.t('effect.focused'), t('badge.focused'));
  return badges;
}

function moodOf(fighter: Fighter, hasWon: boolean): Mood {
  if (fighter.hp === 0) return 'out';
  if (hasWon) return 'happy';
  return isAtHalf(fighter) ? 'hurt' : 'fierce';
}

/** How a hero moves for an event, if it has a part in it. */
function moveIn(event: FightEvent, seat: HeroSeat): { name: string; towards?: HeroSeat } | undefined {
  if ('target' in event && event.target === seat) return event.damage === 0 ? undefined : { name: 'struck' };
  if (event.type === 'attack' && event.seat === seat) return { name: event.manner, towards: event.target };
  return undefined;
}

interface StandingHeroProps {
  room: Room;
  fight: Fight;
  seat: HeroSeat;
  command: Command;
  live: LivePlay<FightEvent>;
  onInspect(): void;
}

export function StandingHero({ room, fight, seat, command, live, onInspect }: StandingHeroProps) {
  const actual = fighterIn(fight, seat);
  const fighter = { ...actual, hp: live.heldHp[seat] ?? actual.hp };
  const prospect = prospectFor(fight, command, seat);
  const cue = live.cues.findLast(({ event }) => moveIn(event, seat));
  const move = cue && moveIn(cue.event, seat);
  const here = PLACES[seat];
  const there = PLACES[move?.towards ?? seat];
  return (
    <div class="standing-hero" data-team={TEAM_OF[seat]} style={placeAt(here)}>
      <UnitCard
        seat={seat}
        name={heroesWords.hero(fighter.hero)}
        team={heroesWords.team(TEAM_OF[seat])}
        health={fighter}
        holder={holderOf(room, seat)}
        badges={badgesOf(fight, seat)}
        isActing={room.state.toAct.includes(seat)}
        prospect={prospect}
        onChoose={prospect && (() => command.strike(seat))}
        onInspect={onInspect}
      >
        <span
          key={cue?.id}
          class="hero-figure"
          data-move={move?.name}
          style={{ '--dx': `${there.x - here.x}cqw`, '--dy': `${there.y - here.y}cqh` }}
        >
          <Mascot hero={fighter.hero} mood={moodOf(fighter, room.state.outcome?.winner === TEAM_OF[seat])} />
        </span>
      </UnitCard>
      <Belt fight={fight} fighter={fighter} onOpen={prospect ? undefined : onInspect} />
    </div>
  );
}
