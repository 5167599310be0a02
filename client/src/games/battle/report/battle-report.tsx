import './battle-report.css';
import { changesHp, type Unit, withHp } from '@turnhall/shared/battle/unit';
import type { ComponentChildren } from 'preact';
import type { Room } from '../../../room/room.ts';
import { wordsOf } from '../../../words/page-words.ts';
import { DamageTable } from './damage-table.tsx';
import { HpChart, LINE_KINDS } from './hp-chart.tsx';

const t = wordsOf('battle');

const CHARTS_HEIGHT = 120;

interface BattleReportProps<Seat extends string> {
  room: Room;
  seats: readonly Seat[];
  units: Partial<Record<Seat, Unit>>;
  portrait(seat: Seat): ComponentChildren;
}

/** Each fighter's damage, and HP over the battle; nothing if no blow was struck. */
export function BattleReport<Seat extends string>({ room, seats, units, portrait }: BattleReportProps<Seat>) {
  const moments = withHp(units, room.events.filter(changesHp)).map(({ hp }) => hp);
  if (moments.length === 0) return null;
  const fighters = seats.flatMap((seat) => {
    const unit = units[seat];
    const team = room.state.seats[seat]?.team;
    if (!unit || team === undefined) return [];
    const history = [unit.maxHp, ...moments.map((hp) => hp[seat] ?? unit.maxHp)];
    return [{ seat, team, unit, history, name: room.words.seat(seat), portrait: portrait(seat) }];
  });
  const teams = [...new Set(fighters.map(({ team }) => team))].map((id) => ({
    name: room.words.team(id),
    fighters: fighters.filter(({ team }) => team === id),
  }));
  // Fighters share a chart for as long as each can have a line of its own kind.
  const charts =
    fighters.length <= LINE_KINDS
      ? [{ title: t('report.chart-all'), lines: fighters }]
      : teams.map(({ name, fighters }) => ({ title: t('report.chart', { team: name }), lines: fighters }));
  const top = Math.max(...fighters.map(({ unit }) => unit.maxHp));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="battle-report panel" aria-label={t('report.title')} tabIndex={0}>
      <h2>{t('report.title')}</h2>
      <DamageTable teams={teams} />
      <p class="hint">{t('report.overkill')}</p>
      {charts.map((chart) => (
        <HpChart key={chart.title} {...chart} top={top} height={CHARTS_HEIGHT / charts.length} />
      ))}
    </section>
  );
}
