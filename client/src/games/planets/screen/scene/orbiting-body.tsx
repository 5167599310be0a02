import './orbiting-body.css';
import { type Body, isPlanet, TEAM_OF } from '@turnhall/shared/games/planets/cast';
import type { PlanetsView } from '@turnhall/shared/games/planets/war';
import type { Room } from '../../../../room/room.ts';
import { placeAt } from '../../../battle/live/scene-marks.tsx';
import type { LivePlay } from '../../../battle/live/use-live-play.ts';
import { holderOf } from '../../../battle/unit/holder.ts';
import { UnitCard } from '../../../battle/unit/unit-card.tsx';
import { BodyArt } from '../../art/body-art.tsx';
import { moodOf } from '../../art/face.tsx';
import { badgesOf } from '../badges.ts';
import { prospectFor } from '../turn/prospects.ts';
import type { Command } from '../turn/use-command.ts';
import { healthOf, type WarEvent } from '../war-data.ts';
import { warWords } from '../words.ts';
import { PLACES } from './orbits.ts';

type Pose = 'struck' | 'fierce' | 'happy';

/** How a body takes its part in an event. */
function poseIn(event: WarEvent, body: Body): Pose | undefined {
  if ('target' in event && event.target === body) {
    if (event.type === 'attack' && event.blockedBy) return 'happy';
    if ('damage' in event) return 'struck';
    if ('amount' in event) return 'happy';
  }
  if (!('seat' in event) || event.seat !== body || event.type === 'out' || event.type === 'ward')
    return undefined;
  return event.type === 'heal' || event.type === 'cheer' ? 'happy' : 'fierce';
}

interface OrbitingBodyProps {
  room: Room;
  view: PlanetsView;
  command: Command;
  live: LivePlay<WarEvent>;
  body: Body;
  onInspect(): void;
}

export function OrbitingBody({ room, view, command, live, body, onInspect }: OrbitingBodyProps) {
  const unit = view.units[body];
  const health = { ...healthOf(view, body), hp: live.heldHp[body] ?? unit.hp };
  const badges = badgesOf(view, body);
  const cue = live.cues.findLast(({ event }) => poseIn(event, body));
  const hasWon = health.hp > 0 && room.state.outcome?.winner === TEAM_OF[body];
  const pose = cue ? poseIn(cue.event, body) : hasWon ? 'happy' : undefined;
  const { aiming, actors, targets } = command;
  const [actor] = actors;
  const choose = actor && aiming && (() => command.give(actor, { type: aiming, target: body }));
  const prospect = prospectFor(view, command, body);
  return (
    <div
      class="orbiting"
      style={placeAt(PLACES[body])}
      data-body={body}
      data-helper={!isPlanet(body) || undefined}
      data-effects={badges.map(({ kind }) => kind).join(' ')}
      data-aside={(aiming !== undefined && !prospect && body !== actor) || undefined}
    >
      <UnitCard
        seat={body}
        name={room.words.seat(body)}
        team={warWords.team(TEAM_OF[body])}
        health={health}
        holder={holderOf(room, body)}
        badges={badges}
        isActing={!view.truce && room.state.toAct.includes(body)}
        prospect={prospect}
        onChoose={targets.includes(body) ? choose : undefined}
        onInspect={onInspect}
      >
        {/* The key starts the pose's animation afresh at each event. */}
        <span key={cue?.id} class="orbiting-art" data-pose={pose}>
          <BodyArt
            body={body}
            mood={health.hp === 0 && pose !== 'struck' ? 'out' : (pose ?? moodOf(health))}
            equipped={unit.equipped}
          />
        </span>
        <span class="orbiting-aura" />
      </UnitCard>
    </div>
  );
}
