import './hp-bar.css';
import { figure } from '@turnhall/shared/battle/text';
import type { Forecast } from '@turnhall/shared/battle/unit';
import { wordsOf } from '../../../words/page-words.ts';

const t = wordsOf('battle');

export interface Health {
  hp: number;
  maxHp: number;
  /** What it is called at 0 HP, if it is more than out. */
  remains?: string;
}

export function describeHp({ hp, maxHp, remains }: Health): string {
  return hp > 0 ? t('unit.hp', { hp: figure(hp), maxHp: figure(maxHp) }) : (remains ?? t('unit.out'));
}

/** With a forecast, the part that would be lost or won is hatched. */
export function HpBar({ hp, maxHp, remains, forecast }: Health & { forecast?: Forecast }) {
  const share = hp / maxHp;
  const change = forecast
    ? { heal: forecast.most, damage: -Math.min(hp, forecast.most), boost: 0 }[forecast.kind]
    : 0;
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
      <span class="hp-figure">{hp > 0 ? figure(hp) : (remains ?? t('unit.out'))}</span>
    </span>
  );
}
