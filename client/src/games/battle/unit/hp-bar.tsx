import './hp-bar.css';
import { figure } from '@turnhall/shared/battle/text';
import type { Forecast } from '@turnhall/shared/battle/unit';
import { wordsOf } from '../../../words/page-words.ts';

const t = wordsOf('battle');

export interface Health {
  hp: number;
  maxHp: number;
}

export function describeHp({ hp, maxHp }: Health): string {
  return hp > 0 ? t('unit.hp', { hp: figure(hp), maxHp: figure(maxHp) }) : t('unit.out');
}

/** With a forecast, the part that would be lost or won is hatched. */
export function HpBar({ hp, maxHp, forecast }: Health & { forecast?: Forecast }) {
  const share = hp / maxHp;
  const change = forecast ? (forecast.kind === 'heal' ? forecast.most : -Math.min(hp, forecast.most)) : 0;
  return (
    <span class="hp-bar" data-level={share > 0.5 ? 'high' : share > 0.25 ? 'middle' : 'low'}>
      <span class="hp-track" style={{ '--share': share }}>
        {change !== 0 && (
          <span
            class="hp-change"
            data-kind={forecast?.kind}
            style={{ '--from': Math.min(hp, hp + change) / maxHp, '--size': Math.abs(change) / maxHp }}
          />
        )}
      </span>
      <span class="hp-figure">{hp > 0 ? figure(hp) : t('unit.out')}</span>
    </span>
  );
}
