import './scene.css';
import { mdiTelescope } from '@mdi/js';
import type { Sky } from '@turnhall/shared/games/planets/numbers';
import type { PlanetsView } from '@turnhall/shared/games/planets/war';
import { useMemo } from 'preact/hooks';
import type { Room } from '../../../../room/room.ts';
import { Icon } from '../../../../ui/icon.tsx';
import { toast } from '../../../../ui/notices/toasts.tsx';
import { wordsOf } from '../../../../words/page-words.ts';
import { placeAt } from '../../../battle/live/scene-marks.tsx';
import { useLivePlay } from '../../../battle/live/use-live-play.ts';
import { Portrait } from '../portrait.tsx';
import type { Command } from '../turn/use-command.ts';
import { TrucePanel } from '../visits/truce-panel.tsx';
import { Visit } from '../visits/visit.tsx';
import { type Character, isWarEvent, type WarEvent } from '../war-data.ts';
import { t, warWords } from '../words.ts';
import { EventMarks } from './event-marks.tsx';
import { OrbitingBody } from './orbiting-body.tsx';
import { PLACES } from './orbits.ts';
import { directionFor } from './staging.ts';
import { Starfield } from './starfield.tsx';

const battleText = wordsOf('battle');

/** In the order in which the keyboard visits them: along the outer orbit, then along the inner. */
const IN_ORBIT = [
  'jupiter',
  'saturn',
  'uranus',
  'neptune',
  'comet',
  'mercury',
  'venus',
  'earth',
  'mars',
  'moon',
] as const;

const UNTOLD: WarEvent['type'][] = ['round', 'choice', 'ward'];

/** The last action in a sentence or two, since a phone has the log out of sight. */
function latestNews({ events, state }: Room, view: PlanetsView): string {
  // A war that was given up in a truce has nothing left to choose.
  if (view.truce && state.status === 'ended') return '';
  const told = events.filter(isWarEvent).filter(({ type }) => !UNTOLD.includes(type));
  const latest = told.filter(({ v }) => v === told.at(-1)?.v);
  const [first] = latest;
  const last = latest.at(-1);
  if (!first || !last) return '';
  if (last.type === 'sky') return warWords.event(first, view);
  const visit = latest.find(({ type }) => type === 'sun' || type === 'blackhole' || type === 'truce');
  return (visit ? [visit] : [...new Set([first, last])])
    .map((event) => warWords.event(event, view))
    .join(' ');
}

function SkyButton({ sky }: { sky: Sky }) {
  const name = warWords.t(`sky.${sky}`);
  const effect = warWords.t(`sky.${sky}.effect`);
  return (
    <button type="button" class="solar-sky" title={effect} onClick={() => toast(`${name}: ${effect}`)}>
      <b>{name}</b>
      <span>{effect}</span>
    </button>
  );
}

interface SceneProps {
  room: Room;
  view: PlanetsView;
  command: Command;
  onInspect(character: Character): void;
}

export function Scene({ room, view, command, onInspect }: SceneProps) {
  const live = useLivePlay(
    room,
    view.units,
    useMemo(() => directionFor(view), []),
  );
  const isTruce = view.truce !== undefined && room.state.status === 'playing';
  const visit = live.cues.findLast(({ event }) => event.type === 'sun' || event.type === 'truce');
  return (
    <section
      class="solar-system"
      aria-label={t('scene.label')}
      data-aiming={command.aiming}
      data-sky={view.sky}
    >
      <Starfield />
      <div class="solar-bodies" inert={isTruce}>
        <p class="solar-news">{latestNews(room, view)}</p>
        {view.sky && <SkyButton sky={view.sky} />}
        {IN_ORBIT.map((body) => (
          <OrbitingBody
            key={body}
            {...{ room, view, command, live, body }}
            onInspect={() => onInspect(body)}
          />
        ))}
        {(['sun', 'blackhole'] as const).map((visitor) => (
          <button
            key={visitor}
            type="button"
            class="solar-visitor"
            data-visitor={visitor}
            style={placeAt(PLACES[visitor])}
            aria-label={battleText('unit.inspect', { name: warWords.seat(visitor) })}
            onClick={() => onInspect(visitor)}
          >
            <Portrait view={view} body={visitor} />
          </button>
        ))}
      </div>
      <div class="solar-marks" aria-hidden="true">
        {live.cues.map(({ id, event }) => (
          <EventMarks key={id} view={view} event={event} />
        ))}
      </div>
      {isTruce && <TrucePanel room={room} view={view} command={command} />}
      {/* A player who has begun to aim needs the scene back. */}
      {visit && !command.aiming && !isTruce && <Visit key={visit.id} view={view} event={visit.event} />}
      {!isTruce && (
        <button type="button" class="solar-inspect" onClick={() => onInspect(command.order[0] ?? 'sun')}>
          <Icon path={mdiTelescope} />
          {t('inspect.open')}
        </button>
      )}
    </section>
  );
}
