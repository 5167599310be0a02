import './truce-panel.css';
import { mdiCheck, mdiTimerSand } from '@mdi/js';
import { figure } from '@turnhall/shared/battle/text';
import { type Planet, TEAMS } from '@turnhall/shared/games/planets/cast';
import { numbersOf } from '@turnhall/shared/games/planets/numbers';
import { CHOICES, livingPlanets, type PlanetsView } from '@turnhall/shared/games/planets/war';
import type { Room } from '../../../../room/room.ts';
import { Icon } from '../../../../ui/icon.tsx';
import { wordsOf } from '../../../../words/page-words.ts';
import { HpBar } from '../../../battle/unit/hp-bar.tsx';
import { BodyArt } from '../../art/body-art.tsx';
import { visitorLine } from '../../story/story-words.ts';
import { Portrait } from '../portrait.tsx';
import { ACTION_ICONS } from '../turn/action-icons.ts';
import type { Command } from '../turn/use-command.ts';
import { isWarEvent } from '../war-data.ts';
import { t, warWords } from '../words.ts';

const battleText = wordsOf('battle');

interface TruceProps {
  room: Room;
  view: PlanetsView;
  command: Command;
}

/** A planet's buttons, or as much of its choice as the reader may know. */
function PlanetChoice({ room, view, command, planet }: TruceProps & { planet: Planet }) {
  const choice = view.truce?.choices[planet];
  if (choice) {
    return (
      <span class="truce-state" data-choice={choice}>
        <Icon path={ACTION_ICONS[choice]} />
        {warWords.action(choice)}
      </span>
    );
  }
  if (command.pending(planet)) return <span class="truce-state">{battleText('action.sending')}</span>;
  if (!command.actors.includes(planet)) {
    const isChoosing = room.state.toAct.includes(planet);
    return (
      <span class="truce-state">
        <Icon path={isChoosing ? mdiTimerSand : mdiCheck} />
        {t(isChoosing ? 'truce.choosing' : 'truce.chosen')}
      </span>
    );
  }
  return (
    <>
      {CHOICES.map((type) => (
        <button
          key={type}
          type="button"
          data-choice={type}
          data-offer
          aria-label={t('truce.choose', { name: warWords.seat(planet), choice: warWords.action(type) })}
          onClick={() => command.give(planet, { type })}
        >
          <Icon path={ACTION_ICONS[type]} />
          {warWords.action(type)}
        </button>
      ))}
    </>
  );
}

/** The black hole's visit, which holds the scene until every planet has chosen. */
export function TrucePanel({ room, view, command }: TruceProps) {
  const arrival = room.events.filter(isWarEvent).findLast(({ type }) => type === 'blackhole');
  // The reader's team is last, beside the controls.
  const teams = room.myTeam === 'jovian' ? TEAMS : TEAMS.toReversed();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a short screen, so the keyboard must reach it
    <section class="truce" aria-label={t('truce.title')} tabIndex={0}>
      <div class="truce-head">
        <span class="truce-hole">
          <BodyArt body="blackhole" mood="fierce" />
        </span>
        <div>
          <h2>{t('truce.title')}</h2>
          <p>{arrival && visitorLine(arrival)}</p>
        </div>
      </div>
      <dl class="truce-rules">
        {CHOICES.map((type) => (
          <div key={type}>
            <dt data-choice={type}>{warWords.action(type)}</dt>
            <dd>{t(`truce.${type}-rule`, { damage: figure(numbersOf(view).blackHolePower) })}</dd>
          </div>
        ))}
      </dl>
      {teams.map((team) => (
        <ul key={team} class="truce-team" aria-label={warWords.team(team)}>
          {livingPlanets(view, team).map((planet) => (
            <li key={planet} data-planet={planet}>
              <span class="truce-planet">
                <Portrait view={view} body={planet} />
                <b class="clipped">{warWords.seat(planet)}</b>
              </span>
              <HpBar hp={view.units[planet].hp} maxHp={view.units[planet].maxHp} />
              <PlanetChoice room={room} view={view} command={command} planet={planet} />
            </li>
          ))}
        </ul>
      ))}
    </section>
  );
}
