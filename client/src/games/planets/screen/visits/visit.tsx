import './visit.css';
import { figure } from '@turnhall/shared/battle/text';
import { PLANETS } from '@turnhall/shared/games/planets/cast';
import type { PlanetsView } from '@turnhall/shared/games/planets/war';
import { Icon } from '../../../../ui/icon.tsx';
import { BodyArt } from '../../art/body-art.tsx';
import { visitorLine } from '../../story/story-words.ts';
import { Portrait } from '../portrait.tsx';
import { ACTION_ICONS } from '../turn/action-icons.ts';
import type { WarEvent } from '../war-data.ts';
import { t, warWords } from '../words.ts';

function SunVisit({ view, event }: { view: PlanetsView; event: WarEvent & { type: 'sun' } }) {
  return (
    <div class="visit" data-visit={event.act}>
      <p class="visit-title">{t(`sun.${event.act}`)}</p>
      <div class="visit-cast">
        <span class="visit-star">
          <BodyArt body="sun" mood={event.act === 'wind' ? 'fierce' : 'happy'} equipped={view.engine} />
        </span>
        {event.act !== 'smile' && (
          <span class="visit-target">
            <BodyArt body={event.target} mood={event.act === 'wind' ? 'struck' : 'happy'} />
            <b>{event.act === 'wind' ? `−${figure(event.damage)}` : `+${figure(event.amount)}`}</b>
          </span>
        )}
      </div>
      <p class="visit-line">{visitorLine(event)}</p>
      <p>{warWords.event(event, view)}</p>
    </div>
  );
}

function TruceReveal({ view, event }: { view: PlanetsView; event: WarEvent & { type: 'truce' } }) {
  const ending = event.escaped ? 'escaped' : 'struck';
  return (
    <div class="visit" data-visit={ending}>
      <p class="visit-title">{t(`truce.${ending}`)}</p>
      <span class="visit-star">
        <Portrait view={view} body={event.escaped ? 'sun' : 'blackhole'} />
      </span>
      <ul class="visit-choices">
        {PLANETS.map((planet) => {
          const choice = event.choices[planet];
          return (
            choice && (
              <li key={planet} data-choice={choice}>
                <Portrait view={view} body={planet} />
                {warWords.seat(planet)}
                <b>
                  <Icon path={ACTION_ICONS[choice]} />
                  {warWords.action(choice)}
                </b>
              </li>
            )
          );
        })}
      </ul>
      <p class="visit-line">{visitorLine(event)}</p>
    </div>
  );
}

/** The Sun's visit, or the end of a truce, over the whole scene for a moment. Presses pass through it. */
export function Visit({ view, event }: { view: PlanetsView; event: WarEvent }) {
  if (event.type === 'sun') return <SunVisit view={view} event={event} />;
  return event.type === 'truce' ? <TruceReveal view={view} event={event} /> : null;
}
