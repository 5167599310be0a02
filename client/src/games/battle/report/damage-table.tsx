import './damage-table.css';
import { mdiStar } from '@mdi/js';
import { figure } from '@turnhall/shared/battle/text';
import type { Unit } from '@turnhall/shared/battle/unit';
import type { ComponentChildren } from 'preact';
import { Icon } from '../../../ui/icon.tsx';
import { wordsOf } from '../../../words/page-words.ts';

const t = wordsOf('battle');

interface TeamRows {
  name: string;
  fighters: { name: string; unit: Unit; portrait: ComponentChildren }[];
}

export function DamageTable({ teams }: { teams: TeamRows[] }) {
  const most = Math.max(1, ...teams.flatMap(({ fighters }) => fighters.map(({ unit }) => unit.dealt)));
  return (
    <table class="damage-table" aria-label={t('report.damage')}>
      {teams.map((team) => (
        <tbody key={team.name}>
          <tr class="damage-team">
            <th scope="col">{team.name}</th>
            <th scope="col">{t('report.dealt')}</th>
            <th scope="col">{t('report.taken')}</th>
            <th scope="col">{t('report.left')}</th>
          </tr>
          {team.fighters.map(({ name, unit, portrait }) => (
            <tr key={name}>
              <th scope="row">
                <span class="row">
                  <span class="damage-portrait">{portrait}</span>
                  <span class="clipped">{name}</span>
                  {unit.dealt === most && (
                    <span class="row" role="img" aria-label={t('report.top')} title={t('report.top')}>
                      <Icon path={mdiStar} />
                    </span>
                  )}
                </span>
              </th>
              <td>{figure(unit.dealt)}</td>
              <td>{figure(unit.taken)}</td>
              <td>{unit.hp > 0 ? figure(unit.hp) : t('unit.out')}</td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
