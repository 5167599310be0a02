import './event-marks.css';
import { figure } from '@turnhall/shared/battle/text';
import { specialOf } from '@turnhall/shared/games/planets/legal';
import type { PlanetsEvent, PlanetsView } from '@turnhall/shared/games/planets/war';
import { Icon } from '../../../../ui/icon.tsx';
import { Burst, Flight, FloatingNumber } from '../../../battle/live/scene-marks.tsx';
import { ACTION_ICONS } from '../turn/action-icons.ts';
import { t, warWords } from '../words.ts';
import { PLACES } from './orbits.ts';

/** What flies, bursts and floats over the scene for one event. */
export function EventMarks({ view, event }: { view: PlanetsView; event: PlanetsEvent }) {
  switch (event.type) {
    case 'attack': {
      const at = PLACES[event.target];
      const remark = (['reflected', 'counter', 'weakness'] as const).find((flag) => event[flag]);
      return (
        <div class="marks" data-by={event.seat} data-heavy={event.special}>
          <Flight from={PLACES[event.seat]} to={at}>
            <span class="marks-shot" />
          </Flight>
          <Burst at={at} kind={event.blockedBy ? 'guard' : 'hit'} />
          <FloatingNumber at={at} kind={event.blockedBy ? 'boost' : 'damage'}>
            {remark && <small>{t(`mark.${remark}`)}</small>}
            {event.blockedBy && t('mark.blocked')}
            {event.damage > 0 && `−${figure(event.damage)}`}
          </FloatingNumber>
        </div>
      );
    }
    case 'heal':
    case 'cheer':
    case 'scout': {
      const at = PLACES[event.target];
      return (
        <div class="marks" data-help={event.type}>
          <Flight from={PLACES[event.seat]} to={at}>
            <Icon path={ACTION_ICONS[event.type]} />
          </Flight>
          <Burst at={at} kind={event.type} />
          {event.type !== 'scout' && (
            <FloatingNumber at={at} kind={event.type === 'heal' ? 'heal' : 'boost'}>
              {event.type === 'cheer' && <small>{warWords.action('cheer')}</small>}+{figure(event.amount)}
            </FloatingNumber>
          )}
        </div>
      );
    }
    case 'poison':
    case 'wave':
      return (
        <div class="marks">
          <Burst at={PLACES[event.target]} kind={event.type} />
          <FloatingNumber at={PLACES[event.target]} kind="damage">
            −{figure(event.damage)}
          </FloatingNumber>
        </div>
      );
    case 'special':
      return (
        <div class="marks" data-by={event.seat} data-heavy data-at-once>
          <Burst at={PLACES[event.seat]} kind={specialOf(view, event.seat)?.kind ?? 'hit'} />
          <FloatingNumber at={PLACES[event.seat]} kind="boost">
            <small>{warWords.weapon(event.seat)}</small>
          </FloatingNumber>
        </div>
      );
    case 'equip':
      return (
        <div class="marks" data-at-once>
          <Burst at={PLACES[event.seat]} kind="equip" />
          <FloatingNumber at={PLACES[event.seat]} kind="boost">
            <small>{warWords.weapon(event.seat, true)}</small>+{figure(event.bonus)}
          </FloatingNumber>
        </div>
      );
    case 'guard':
      return (
        <div class="marks" data-at-once>
          <Burst at={PLACES[event.seat]} kind="guard" />
          <FloatingNumber at={PLACES[event.seat]} kind="boost">
            <small>{t('mark.guard')}</small>
          </FloatingNumber>
        </div>
      );
    case 'ward':
      return event.only ? null : (
        <div class="marks" data-at-once>
          <FloatingNumber at={PLACES[event.target]} kind="boost">
            <small>{t('mark.ward')}</small>
          </FloatingNumber>
        </div>
      );
    case 'weakness':
      return (
        <div class="marks" data-at-once>
          <FloatingNumber at={PLACES[event.target]} kind="boost">
            <small>{warWords.t('effect.weakness', { name: warWords.seat(event.weakness) })}</small>
          </FloatingNumber>
        </div>
      );
    case 'out':
      return (
        <div class="marks" data-heavy>
          <Burst at={PLACES[event.seat]} kind="out" />
          <FloatingNumber at={{ ...PLACES[event.seat], y: PLACES[event.seat].y + 7 }} kind="boost">
            {t('mark.out')}
          </FloatingNumber>
        </div>
      );
    default:
      return null;
  }
}
