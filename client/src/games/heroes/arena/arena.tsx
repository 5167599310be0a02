import './arena.css';
import { type HeroSeat, SEATS_OF, TEAMS } from '@turnhall/shared/games/heroes/cast';
import { rageOf } from '@turnhall/shared/games/heroes/damage';
import { useState } from 'preact/hooks';
import type { Room } from '../../../room/room.ts';
import type { LivePlay } from '../../battle/live/use-live-play.ts';
import type { FightEvent, Story } from '../fight-data.ts';
import { Banner } from '../live/banner.tsx';
import { EventMarks } from '../live/event-marks.tsx';
import type { Command } from '../turn/use-command.ts';
import { heroesWords, t } from '../words/screen-words.ts';
import { Armoury } from './armoury.tsx';
import { StandingHero } from './standing-hero.tsx';

interface ArenaProps {
  room: Room;
  story: Story;
  command: Command;
  live: LivePlay<FightEvent>;
}

export function Arena({ room, story, command, live }: ArenaProps) {
  const { fight } = story;
  const [inspected, setInspected] = useState<HeroSeat>();
  const fighter = inspected && fight.units[inspected];
  const moment = live.cues.findLast(({ event }) => event.type === 'fight' || event.type === 'unlock');
  return (
    <>
      <section class="hero-arena comic comic-page" aria-label={t('arena.label')}>
        <span class="arena-versus lettered" aria-hidden="true">
          {t('arena.versus')}
        </span>
        {TEAMS.map((team) => (
          <div key={team} data-team={team}>
            <h2 class="arena-team lettered">{heroesWords.team(team)}</h2>
            {SEATS_OF[team].map((seat) => (
              <StandingHero
                key={seat}
                {...{ room, fight, seat, command, live }}
                onInspect={() => setInspected(seat)}
              />
            ))}
          </div>
        ))}
        <div class="arena-marks" aria-hidden="true">
          {live.cues.map(({ id, event }) => (
            <EventMarks key={id} story={story} event={event} />
          ))}
          {/* A player who has begun to aim needs the scene back. */}
          {moment && !command.aiming && <Banner key={moment.id} fight={fight} event={moment.event} />}
        </div>
      </section>
      {fighter && (
        <Armoury
          rules={fight.rules}
          hero={fighter.hero}
          fighter={fighter}
          rage={rageOf(fight, fighter)}
          onClose={() => setInspected(undefined)}
        />
      )}
    </>
  );
}
