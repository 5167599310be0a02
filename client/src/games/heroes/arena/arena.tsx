import './arena.css';
import { type HeroSeat, SEATS_OF, TEAMS, type Team } from '@turnhall/shared/games/heroes/cast';
import { rageOf } from '@turnhall/shared/games/heroes/damage';
import type { Fight } from '@turnhall/shared/games/heroes/fight';
import type { Story } from '@turnhall/shared/games/heroes/story';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Room } from '../../../room/room.ts';
import type { LivePlay } from '../../battle/live/use-live-play.ts';
import type { FightEvent } from '../fight-data.ts';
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

function TeamTitle({ fight: { units }, team }: { fight: Fight; team: Team }) {
  const teamUp = SEATS_OF[team].map((seat) => units[seat]?.teamUp).find(Boolean);
  return (
    <h2 class="arena-team lettered">
      {heroesWords.team(team)} {teamUp && <span>{heroesWords.teamUp(teamUp)}</span>}
    </h2>
  );
}

export function Arena({ room, story, command, live }: ArenaProps) {
  const { fight } = story;
  const [inspected, setInspected] = useState<HeroSeat>();
  const fighter = inspected && fight.units[inspected];
  // The targets lie under the armoury.
  useLayoutEffect(() => setInspected(undefined), [command.aiming]);
  const moment = live.cues.findLast(({ event }) => event.type === 'fight' || event.type === 'unlock');
  return (
    <>
      <section class="hero-arena comic comic-page" aria-label={t('arena.label')}>
        <span class="arena-versus lettered" aria-hidden="true">
          {t('arena.versus')}
        </span>
        {TEAMS.map((team) => (
          <div key={team} data-team={team}>
            <TeamTitle fight={fight} team={team} />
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
          rules={fight}
          hero={fighter.hero}
          fighter={fighter}
          rage={rageOf(fight, fighter)}
          onClose={() => setInspected(undefined)}
        />
      )}
    </>
  );
}
