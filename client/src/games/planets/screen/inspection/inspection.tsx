import './inspection.css';
import { isOneOf } from '@turnhall/shared/battle/turn-order';
import { BODIES, TEAM_OF } from '@turnhall/shared/games/planets/cast';
import type { PlanetsView } from '@turnhall/shared/games/planets/war';
import type { Room } from '../../../../room/room.ts';
import { Dialog } from '../../../../ui/dialog.tsx';
import { describeHolder, holderOf } from '../../../battle/unit/holder.ts';
import { HpBar } from '../../../battle/unit/hp-bar.tsx';
import { introOf, kindOf, storyOf } from '../../story/story-words.ts';
import { Portrait } from '../portrait.tsx';
import { type Character, healthOf } from '../war-data.ts';
import { t, warWords } from '../words.ts';
import { factsOf } from './facts.ts';

const CHARACTERS = [...BODIES, 'sun', 'blackhole'] as const;

interface InspectionProps {
  room: Room;
  view: PlanetsView;
  character: Character;
  /** Without a character, it closes. */
  onInspect(character: Character | undefined): void;
}

/** All that is known of one character, with a way to every other. */
export function Inspection({ room, view, character, onInspect }: InspectionProps) {
  const body = isOneOf(BODIES, character) ? character : undefined;
  return (
    <Dialog isLocal title={warWords.seat(character)} onClose={() => onInspect(undefined)}>
      <div class="inspection-head">
        <span class="inspection-portrait">
          <Portrait view={view} body={character} />
        </span>
        {body ? (
          <div>
            <p class="inspection-intro">{introOf(body)}</p>
            <HpBar {...healthOf(view, body)} />
            <p>{`${warWords.team(TEAM_OF[body])} · ${describeHolder(holderOf(room, body))}`}</p>
          </div>
        ) : (
          <p>{t(view.visitors ? 'inspect.visitor' : 'inspect.stays-away')}</p>
        )}
      </div>
      <dl class="inspection-facts">
        {factsOf(view, character).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="inspection-story">{storyOf(character)}</p>
      {body && <p class="hint">{kindOf(TEAM_OF[body])}</p>}
      <fieldset class="inspection-others" aria-label={t('inspect.others')}>
        {CHARACTERS.map((other) => (
          <button
            key={other}
            type="button"
            title={warWords.seat(other)}
            aria-label={warWords.seat(other)}
            aria-pressed={other === character}
            autofocus={other === character}
            onClick={() => onInspect(other)}
          >
            <Portrait view={view} body={other} />
          </button>
        ))}
      </fieldset>
    </Dialog>
  );
}
